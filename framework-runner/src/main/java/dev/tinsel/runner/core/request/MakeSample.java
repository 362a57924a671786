package dev.tinsel.runner.core.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.host.ReturnChecks;
import dev.tinsel.runner.core.host.Worker;
import java.util.List;
import java.util.Optional;

/** Asks for the sample input, which is the only element of the reply if there is one. */
public record MakeSample(PuzzleRef ref) implements Request<List<byte[]>> {
    @Override
    public String activity() {
        return "Making the sample";
    }

    @Override
    public List<byte[]> serve(Worker worker) {
        return worker.call(() -> {
            Puzzle puzzle = worker.solution().puzzle().orElse(null);
            Optional<String> sample =
                    puzzle == null ? Optional.empty() : ReturnChecks.from("sample()", puzzle.sample());
            return sample.isPresent() ? List.of(sample.get().getBytes(UTF_8)) : List.of();
        });
    }
}
