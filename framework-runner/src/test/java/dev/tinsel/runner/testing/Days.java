package dev.tinsel.runner.testing;

import java.io.IOException;

/** Writes a day of 2021 as a plain class without a view, and its input. */
public final class Days {
    /** From S, the way to E takes 6 steps around the wall. The cell at x 4, y 2 cannot be reached. */
    public static final String ROOM = "S#E.#\n.#.#.\n...#.\n";

    public static final String WALK =
            "return search.from(grid.find('S')).bfs(grid.steps(\".SE\")).costTo(grid.find('E')::equals);";

    private Days() {}

    /**
     * Writes the day, and {@link #ROOM} as its input unless it has one.
     *
     * @param part1 the statements of part 1, which can use {@code search} and {@code grid}
     * @param members any other members of the class
     */
    public static void write(Shell shell, int day, String part1, String members) throws IOException {
        shell.write("plugins/2021/Day%02d.java".formatted(day), """
                import dev.tinsel.api.*;
                class Day%02d {
                    Object part1(Grid grid, Context context) { var search = context.search(); %s }
                    %s
                }""".formatted(day, part1, members));
        String input = "inputs/2021/%02d.txt".formatted(day);
        if (!shell.workspace.resolve(input).toFile().exists()) {
            shell.write(input, ROOM);
        }
    }
}
