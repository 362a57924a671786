package dev.tinsel.blizzard;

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
 * 2022 day 24. Blizzards never change course, so they form four layers that drift, one for each direction. The kernel's
 * {@code frontier} search crosses those, and tracks every cell that the expedition could be on as one bit.
 */
@AutoService(Puzzle.class)
public final class BlizzardBasin implements Puzzle {
    @Override
    public PuzzleInfo info() {
        return PuzzleInfo.of(2022, 24, "Blizzard Basin");
    }

    @Override
    public Solver parse(Input input) {
        return new Expedition(ValleyParser.parse(input));
    }

    @Override
    public List<Example> examples() {
        return List.of(Example.of(MadeUpInputs.read("example.txt")).part1(18).part2(108));
    }

    @Override
    public Optional<String> sample() {
        return Optional.of(MadeUpInputs.read("sample.txt"));
    }

    @Override
    public Optional<View> view() {
        return Optional.of((input, part) -> ValleyScene.start(ValleyParser.parse(input), part));
    }
}
