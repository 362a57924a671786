package dev.tinsel.runner.play;

import dev.tinsel.runner.host.Reply;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * Films the best route of a game. A long route keeps evenly spaced moves, but no jump along a link is left out: the
 * film rests at both its ends, with the jump marked.
 */
public final class RouteFilm {
    private static final int MOST_EVEN_FRAMES = 1500;
    private static final double WANTED_SECONDS = 20;
    private static final double SLOWEST = 2.5;
    private static final double FASTEST = 50;
    /** The film rests at each end of a jump for the time of this many moves, up to {@link #LONGEST_REST} seconds. */
    private static final double REST_MOVES = 15;

    private static final double LONGEST_REST = 0.6;

    private final Game game;
    private final int moves;
    private final double speed;
    private final int stride;
    private final boolean countsItsMoves;

    private RouteFilm(Game game, int moves, OptionalDouble chosenSpeed) {
        this.game = game;
        this.moves = moves;
        speed = chosenSpeed.orElse(Math.max(SLOWEST, Math.min(FASTEST, moves / WANTED_SECONDS)));
        stride = Math.max(moves / MOST_EVEN_FRAMES + 1, GifWriter.stepsPerFrame(speed));
        countsItsMoves = game.replay(moves).facts().containsValue(Integer.toString(moves));
    }

    /** Takes the moves a second, if the user chose. Returns nothing if the game has no route. */
    public static Optional<Animation> of(Game game, OptionalDouble speed) throws IOException {
        OptionalInt best = game.bestLength();
        return best.isEmpty() ? Optional.empty() : Optional.of(new RouteFilm(game, best.getAsInt(), speed).film());
    }

    private Animation film() throws IOException {
        Reply.Picture picture = game.replay(0);
        Painter painter = new Painter(picture);
        GifWriter gif = new GifWriter(Painter.PALETTE);
        gif.add(painter.paint(picture, caption(picture, 0)));
        double rest = Math.max(1 / speed, Math.min(LONGEST_REST, REST_MOVES / speed));
        int filmed = 0;
        for (int move = 0; move < moves; ) {
            Reply.Picture before = picture;
            int from = player(before);
            int leap = Math.min(Math.min(filmed + stride, moves) - move, Math.max(1, stepsToALink(before, from)));
            move += leap;
            picture = game.replay(move);
            int to = player(picture);
            if (isLink(before, from, to)) {
                gif.hold((move - leap - filmed) / speed);
                gif.add(painter.paintJump(before, caption(before, move - leap), from, to));
                gif.hold(rest);
                gif.add(painter.paintJump(picture, caption(picture, move), from, to));
                gif.hold(rest - 1 / speed);
                filmed = move;
            } else if (move == filmed + stride || move == moves) {
                gif.hold((move - filmed) / speed);
                gif.add(painter.paint(picture, caption(picture, move)));
                filmed = move;
            }
        }
        return gif.finish(moves + " moves");
    }

    private List<String> caption(Reply.Picture picture, int move) {
        List<String> phrases = new ArrayList<>(countsItsMoves ? List.of() : List.of("Move " + move));
        picture.facts().forEach((name, value) -> phrases.add(name + " " + value));
        return phrases;
    }

    /** Returns the player's cell, or -1. */
    private static int player(Reply.Picture picture) {
        int role = picture.roleNames().indexOf("PLAYER");
        for (int cell = 0; cell < picture.roles().length; cell++) {
            if (picture.roles()[cell] == role) {
                return cell;
            }
        }
        return -1;
    }

    /** No jump can come sooner than this, so the moves until then need not be drawn to look for one. */
    private static int stepsToALink(Reply.Picture picture, int cell) {
        int width = picture.width();
        int least = Integer.MAX_VALUE;
        for (int i = 0; cell >= 0 && i < picture.links().length; i += 2) {
            int link = picture.links()[i];
            least = Math.min(
                    least, Math.max(Math.abs(link % width - cell % width), Math.abs(link / width - cell / width)));
        }
        return least;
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
