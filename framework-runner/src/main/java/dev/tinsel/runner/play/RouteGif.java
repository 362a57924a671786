package dev.tinsel.runner.play;

import dev.tinsel.runner.play.game.Picture;
import dev.tinsel.runner.play.trace.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Draws the best route of a game as a GIF. Of a long route only evenly spaced moves become frames. A jump along a link
 * (a portal) is highlighted, and the GIF pauses at both its ends.
 */
final class RouteGif {
    private static final int MAX_EVEN_FRAMES = 1500;
    /** Unless the user chooses a speed, the moves and the pauses together take this long at most. */
    private static final double TARGET_SECONDS = 20;

    private static final double MIN_SPEED = 2.5;
    private static final double ALL_PAUSES_SECONDS = 10;
    private static final double MAX_PAUSE_SECONDS = 0.6;
    /** More jumps would not fit the time for pauses, so only this many are shown, evenly spaced. */
    private static final int MAX_JUMPS = 200;

    private final IntFunction<Picture> pictureAfter;
    private final int moves;
    private final boolean factsShowMoveCount;

    /** @param pictureAfter draws the scene after some number of the route's moves */
    RouteGif(int moves, IntFunction<Picture> pictureAfter) {
        this.pictureAfter = pictureAfter;
        this.moves = moves;
        factsShowMoveCount = pictureAfter.apply(moves).facts().containsValue(Integer.toString(moves));
    }

    /** @param chosenSpeed moves a second; if empty, it follows from the length of the route */
    ExportedGif draw(OptionalDouble chosenSpeed) throws IOException {
        NavigableSet<Integer> jumps = jumps();
        double pause = Math.min(MAX_PAUSE_SECONDS, ALL_PAUSES_SECONDS / Math.max(1, 2 * jumps.size()));
        double speed = chosenSpeed.orElse(Math.max(MIN_SPEED, moves / (TARGET_SECONDS - 2 * pause * jumps.size())));
        int movesPerFrame = Math.max(moves / MAX_EVEN_FRAMES + 1, GifWriter.stepsPerFrame(speed));
        Picture first = pictureAfter.apply(0);
        GamePainter painter = new GamePainter(first);
        GifWriter gif = new GifWriter(Palette.COLOURS);
        gif.add(painter.paint(first, caption(first, 0)));
        for (int drawn = 0; drawn < moves; ) {
            int jump = Objects.requireNonNullElse(jumps.higher(drawn), Integer.MAX_VALUE);
            int move = Math.min(Math.min(drawn + movesPerFrame, moves), jump);
            if (move == jump) {
                Picture before = pictureAfter.apply(move - 1);
                Picture after = pictureAfter.apply(move);
                int from = playerCell(before);
                int to = playerCell(after);
                gif.hold((move - 1 - drawn) / speed);
                gif.add(painter.paintJump(before, caption(before, move - 1), from, to));
                gif.hold(pause + 1 / speed);
                gif.add(painter.paintJump(after, caption(after, move), from, to));
                gif.hold(pause);
            } else {
                Picture picture = pictureAfter.apply(move);
                gif.hold((move - drawn) / speed);
                gif.add(painter.paint(picture, caption(picture, move)));
            }
            drawn = move;
        }
        return gif.finish(Wording.count(moves, "move"));
    }

    /** Returns the numbers, from 1, of the moves to show as jumps. */
    private NavigableSet<Integer> jumps() {
        List<Integer> all = new ArrayList<>();
        Picture picture = pictureAfter.apply(0);
        for (int move = 0; move < moves; ) {
            Picture before = picture;
            int from = playerCell(before);
            move += Math.min(moves - move, Math.max(1, distanceToNearestLink(before, from)));
            picture = pictureAfter.apply(move);
            if (isLink(before, from, playerCell(picture))) {
                all.add(move);
            }
        }
        int shown = Math.min(all.size(), MAX_JUMPS);
        return IntStream.range(0, shown)
                .mapToObj(i -> all.get((int) ((long) i * all.size() / shown)))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private List<String> caption(Picture picture, int move) {
        List<String> phrases = new ArrayList<>(factsShowMoveCount ? List.of() : List.of("Move " + move));
        picture.facts().forEach((name, value) -> phrases.add(name + " " + value));
        return phrases;
    }

    /** Returns the player's cell, or -1. */
    private static int playerCell(Picture picture) {
        int role = picture.roleNames().indexOf("PLAYER");
        for (int cell = 0; cell < picture.roles().length; cell++) {
            if (picture.roles()[cell] == role) {
                return cell;
            }
        }
        return -1;
    }

    /** The player needs at least this many moves to reach a link, so those moves need no check for a jump. */
    private static int distanceToNearestLink(Picture picture, int cell) {
        int width = picture.width();
        int nearest = Integer.MAX_VALUE;
        for (int i = 0; cell >= 0 && i < picture.links().length; i += 2) {
            int link = picture.links()[i];
            nearest = Math.min(
                    nearest, Math.max(Math.abs(link % width - cell % width), Math.abs(link / width - cell / width)));
        }
        return nearest;
    }

    private static boolean isLink(Picture picture, int from, int to) {
        for (int i = 0; i < picture.links().length; i += 2) {
            if (picture.links()[i] == from && picture.links()[i + 1] == to) {
                return true;
            }
        }
        return false;
    }
}
