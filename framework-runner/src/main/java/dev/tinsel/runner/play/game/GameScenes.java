package dev.tinsel.runner.play.game;

import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.view.Frame;
import dev.tinsel.api.view.Move;
import dev.tinsel.api.view.Role;
import dev.tinsel.api.view.Scene;
import dev.tinsel.api.view.View;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.ReturnChecks;
import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.core.host.Worker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The scenes of one game along the moves last asked for, so that one more move, or one less, costs one step. */
final class GameScenes {
    private static final int MOST_CELLS = 4_000_000;
    private static final List<Role> ROLES = List.of(Role.values());

    private final PuzzleRef ref;
    private final GamePosition game;
    private final List<String> warnings;
    private final boolean watchable;
    private final List<Scene> scenes = new ArrayList<>();
    private int[] played = new int[0];

    private GameScenes(Solution solution, PuzzleRef ref, GamePosition game) {
        this.ref = ref;
        this.game = game;
        Input input = Input.of(game.input());
        View view =
                solution.puzzle().flatMap(Puzzle::view).orElseThrow(() -> new PluginException("It offers no view."));
        scenes.add(ReturnChecks.from("open()", view.open(input, game.part())));
        warnings = ReturnChecks.warnings(input);
        watchable = scenes.get(0).frameAfter(0).isPresent();
    }

    /** Makes a call with the game that the worker has kept, if a position goes on with it, or else in fresh classes. */
    static <T> T call(Worker worker, PuzzleRef ref, GamePosition position, Function<GameScenes, T> action) {
        if (!(worker.kept().get(GameScenes.class) instanceof GameScenes kept && kept.isFor(ref, position))) {
            worker.startInput();
        }
        return worker.call(() -> {
            // This also gives the thread the plugin's context loader, which a game that goes on needs too.
            Solution solution = worker.solution();
            return action.apply((GameScenes)
                    worker.kept().computeIfAbsent(GameScenes.class, unused -> new GameScenes(solution, ref, position)));
        });
    }

    private boolean isFor(PuzzleRef otherRef, GamePosition other) {
        return ref.isSame(otherRef) && game.part() == other.part() && Arrays.equals(game.input(), other.input());
    }

    /** Returns the best way as the list's only element, after checking that it is legal and wins. */
    List<int[]> bestWay(int[] moves, Context context) {
        Scene scene = scenes.get(play(moves));
        Optional<List<Move>> way = ReturnChecks.from("bestWay()", scene.bestWay(context));
        if (way.isEmpty()) {
            return List.of();
        }
        IntStream.Builder indexes = IntStream.builder();
        for (Move move : way.get()) {
            int index = scene.moves().indexOf(move);
            if (!isLegal(scene, index)) {
                throw new PluginException("Its best way holds the move " + move + " where that is not legal.");
            }
            indexes.add(index);
            scene = scene.after(move);
        }
        if (!scene.isWon()) {
            throw new PluginException("Its best way does not win the game.");
        }
        return List.of(indexes.build().toArray());
    }

    Picture draw(int[] moves, long ticks) {
        int made = play(moves);
        Scene scene = scenes.get(made);
        Frame frame = ReturnChecks.from(
                "frame()", ticks < 0 ? scene.frame() : scene.frameAfter(ticks).orElseGet(scene::frame));
        int width = frame.width();
        if ((long) width * frame.height() > MOST_CELLS) {
            throw new PluginException("Its frame has more than " + MOST_CELLS + " cells, too many to play.");
        }
        char[] glyphs = new char[width * frame.height()];
        byte[] roles = new byte[glyphs.length];
        for (int cell = 0; cell < glyphs.length; cell++) {
            Point point = new Point(cell % width, cell / width);
            char glyph = frame.glyph(point);
            glyphs[cell] = Character.isISOControl(glyph) || Character.isSurrogate(glyph) ? '?' : glyph;
            roles[cell] = (byte) ROLES.indexOf(frame.role(point));
        }
        int[] links = frame.links().entrySet().stream()
                .flatMap(link -> Stream.of(link.getKey(), link.getValue()))
                .mapToInt(point -> point.y() * width + point.x())
                .toArray();
        return new Picture(
                width,
                frame.height(),
                new String(glyphs),
                roles,
                ROLES.stream().map(Role::name).toList(),
                links,
                frame.facts(),
                choices(scene),
                made,
                scene.isWon(),
                watchable,
                warnings);
    }

    private static List<Picture.Choice> choices(Scene scene) {
        return scene.moves().stream()
                .map(move -> new Picture.Choice(
                        move.name(),
                        move.key(),
                        scene.isWon()
                                ? "The game is over."
                                : scene.refusal(move).orElse(null)))
                .toList();
    }

    /** Makes the moves up to the first illegal one, since the rules may have changed. Returns how many it made. */
    private int play(int[] moves) {
        int mismatch = Arrays.mismatch(played, moves);
        int made = Math.min(mismatch < 0 ? moves.length : mismatch, scenes.size() - 1);
        if (made < moves.length) {
            scenes.subList(made + 1, scenes.size()).clear();
            played = moves;
        }
        for (; made < moves.length && isLegal(scenes.get(made), moves[made]); made++) {
            Scene scene = scenes.get(made);
            scenes.add(ReturnChecks.from("after()", scene.after(scene.moves().get(moves[made]))));
        }
        return made;
    }

    private static boolean isLegal(Scene scene, int index) {
        List<Move> offered = scene.moves();
        return index >= 0
                && index < offered.size()
                && scene.refusal(offered.get(index)).isEmpty();
    }
}
