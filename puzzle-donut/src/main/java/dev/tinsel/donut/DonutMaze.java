package dev.tinsel.donut;

import com.google.auto.service.AutoService;
import dev.tinsel.api.Example;
import dev.tinsel.api.Input;
import dev.tinsel.api.Puzzle;
import dev.tinsel.api.PuzzleInfo;
import dev.tinsel.api.Solver;
import dev.tinsel.api.view.View;
import java.util.List;
import java.util.Optional;

/**
 * 2019 day 20. Only the walks between labelled tiles matter, so the maze is reduced to a small weighted graph. Part 1
 * is Dijkstra's algorithm on that. In part 2 all levels have that same graph, which is what the kernel's {@code levels}
 * search needs.
 */
@AutoService(Puzzle.class)
public final class DonutMaze implements Puzzle {
    @Override
    public PuzzleInfo info() {
        return PuzzleInfo.of(2019, 20, "Donut Maze");
    }

    @Override
    public Solver parse(Input input) {
        return new Walker(MazeParser.parse(input));
    }

    @Override
    public List<Example> examples() {
        return List.of(Example.of(MadeUpInputs.read("example.txt")).part1(55).part2(128));
    }

    @Override
    public Optional<String> sample() {
        return Optional.of(MadeUpInputs.read("sample.txt"));
    }

    @Override
    public Optional<View> view() {
        return Optional.of((input, part) -> MazeScene.start(MazeParser.parse(input), part));
    }
}
