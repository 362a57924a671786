package dev.tinsel.runner.core.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.api.Answer;
import dev.tinsel.api.Example;
import dev.tinsel.api.Puzzle;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.host.ReturnChecks;
import dev.tinsel.runner.core.host.Worker;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Asks for a puzzle's own examples. */
public record ListExamples(PuzzleRef ref) implements Request<List<Reply.Example>> {
    @Override
    public String activity() {
        return "Listing the examples";
    }

    @Override
    public List<Reply.Example> serve(Worker worker) {
        return worker.call(() -> {
            Puzzle puzzle = worker.solution().puzzle().orElse(null);
            if (puzzle == null) {
                return List.of();
            }
            worker.markUsed();
            return ReturnChecks.from("examples()", puzzle.examples()).stream()
                    .map(ListExamples::plain)
                    .toList();
        });
    }

    private static Reply.Example plain(Example example) {
        Map<Integer, Answer> expected = new TreeMap<>();
        for (int part : List.of(1, 2)) {
            example.expected(part).ifPresent(answer -> expected.put(part, ReturnChecks.answer(answer)));
        }
        return new Reply.Example(example.text().getBytes(UTF_8), expected, example.options());
    }
}
