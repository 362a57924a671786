package dev.tinsel.runner.play;

import dev.tinsel.runner.host.Reply;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Draws the best route of a game as a GIF. Of a long route only evenly spaced moves become frames, but every jump along
 * a link (a portal) is shown: the GIF pauses at both its ends, with the jump highlighted.
 */
public final class RouteGif {
    private static final int MAX_EVEN_FRAMES = 1500;
    private static final double TARGET_SECONDS = 20;
    private static final double MIN_SPEED = 2.5;
    private static final double MAX_SPEED = 50;
    /** The pause at each end of a jump lasts as long as this many moves, up to {@link #MAX_PAUSE_SECONDS}. */
    private static final double PAUSE_MOVES = 15;

    private static final double MAX_PAUSE_SECONDS = 0.6;

    private final Game game;
    private final int moves;
    private final double speed;
    private final int movesPerFrame;
    private final boolean factsShowMoveCount;

    private RouteGif(Game game, int moves, OptionalDouble chosenSpeed) {
        this.game = game;
        this.moves = moves;
        speed = chosenSpeed.orElse(Math.max(MIN_SPEED, Math.min(MAX_SPEED, moves / TARGET_SECONDS)));
        movesPerFrame = Math.max(moves / MAX_EVEN_FRAMES + 1, GifWriter.stepsPerFrame(speed));
        factsShowMoveCount = game.replay(moves).facts().containsValue(Integer.toString(moves));
    }

    /**
     * Returns nothing if the game has no route.
     *
     * @param speed moves a second; if empty, it follows from the length of the route
     */
    public static Optional<ExportedGif> of(Game game, OptionalDouble speed) throws IOException {
        Optional<Integer> best = game.bestLength();
        return best.isEmpty() ? Optional.empty() : Optional.of(new RouteGif(game, best.get(), speed).draw());
    }

    private ExportedGif draw() throws IOException {
        Reply.Picture picture = game.replay(0);
        GamePainter painter = new GamePainter(picture);
        GifWriter gif = new GifWriter(Palette.COLOURS);
        gif.add(painter.paint(picture, caption(picture, 0)));
        double pause = Math.max(1 / speed, Math.min(MAX_PAUSE_SECONDS, PAUSE_MOVES / speed));
        int lastDrawn = 0;
        for (int move = 0; move < moves; ) {
            Reply.Picture before = picture;
            int from = playerCell(before);
            int advance = Math.min(
                    Math.min(lastDrawn + movesPerFrame, moves) - move,
                    Math.max(1, distanceToNearestLink(before, from)));
            move += advance;
            picture = game.replay(move);
            int to = playerCell(picture);
            if (isLink(before, from, to)) {
                gif.hold((move - advance - lastDrawn) / speed);
                gif.add(painter.paintJump(before, caption(before, move - advance), from, to));
                gif.hold(pause);
                gif.add(painter.paintJump(picture, caption(picture, move), from, to));
                gif.hold(pause - 1 / speed);
                lastDrawn = move;
            } else if (move == lastDrawn + movesPerFrame || move == moves) {
                gif.hold((move - lastDrawn) / speed);
                gif.add(painter.paint(picture, caption(picture, move)));
                lastDrawn = move;
            }
        }
        return gif.finish(moves + " moves");
    }

    private List<String> caption(Reply.Picture picture, int move) {
        List<String> phrases = new ArrayList<>(factsShowMoveCount ? List.of() : List.of("Move " + move));
        picture.facts().forEach((name, value) -> phrases.add(name + " " + value));
        return phrases;
    }

    /** Returns the player's cell, or -1. */
    private static int playerCell(Reply.Picture picture) {
        int role = picture.roleNames().indexOf("PLAYER");
        for (int cell = 0; cell < picture.roles().length; cell++) {
            if (picture.roles()[cell] == role) {
                return cell;
            }
        }
        return -1;
    }

    /** The player needs at least this many moves to reach a link, so those moves need no check for a jump. */
    private static int distanceToNearestLink(Reply.Picture picture, int cell) {
        int width = picture.width();
        int nearest = Integer.MAX_VALUE;
        for (int i = 0; cell >= 0 && i < picture.links().length; i += 2) {
            int link = picture.links()[i];
            nearest = Math.min(
                    nearest, Math.max(Math.abs(link % width - cell % width), Math.abs(link / width - cell / width)));
        }
        return nearest;
    }

    private static boolean isLink(Reply.Picture picture, int from, int to) {
        for (int i = 0; i < picture.links().length; i += 2) {
            if (picture.links()[i] == from && picture.links()[i + 1] == to) {
                return true;
            }
        }
        return false;
    }
}
