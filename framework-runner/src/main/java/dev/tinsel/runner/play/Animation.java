package dev.tinsel.runner.play;

import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.terminal.Terminal;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The best route of a game as a GIF.
 *
 * @param moves the length of the route
 * @param frames one for the start and each move, or fewer for a long route
 */
public record Animation(byte[] gif, int moves, int frames) {
    private static final int MOST_FRAMES = 1500;
    private static final int WANTED_CENTISECONDS = 2000;
    private static final int LAST_FRAME_CENTISECONDS = 200;

    /** Returns nothing if the game has no route. */
    public static Optional<Animation> of(Game game, Terminal terminal) throws IOException {
        OptionalInt best = game.bestLength();
        if (best.isEmpty()) {
            return Optional.empty();
        }
        int moves = best.getAsInt();
        int stride = moves / MOST_FRAMES + 1;
        int frames = (moves + stride - 1) / stride + 1;
        int delay = Math.max(3, Math.min(40, WANTED_CENTISECONDS / frames));
        Painter painter = new Painter(game.replay(0));
        GifWriter gif = new GifWriter();
        terminal.progress("Drawing " + frames + " frames");
        for (int frame = 0; frame < frames; frame++) {
            Reply.Picture picture = game.replay(Math.min(frame * stride, moves));
            gif.add(painter.paint(picture), frame == frames - 1 ? LAST_FRAME_CENTISECONDS : delay);
        }
        return Optional.of(new Animation(gif.finish(), moves, frames));
    }
}
