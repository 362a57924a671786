package dev.tinsel.runner.adopt.learn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tinsel.runner.adopt.program.AdoptedDay;
import dev.tinsel.runner.adopt.recipe.Reading;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.core.request.Solve;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.support.base.Letters;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One way into a day, run once.
 *
 * @param found the files that it opened, if Tinsel knew of no input
 */
public record TriedWay(AdoptedDay source, InputSnapshot input, List<Event.FileRead> found, List<Result> results) {
    /** Runs both parts. What goes wrong becomes a result. */
    static TriedWay run(Host host, AdoptedDay source, PuzzleInput input, long millis) {
        List<Result> results = new ArrayList<>();
        Map<String, Event.FileRead> found = new LinkedHashMap<>();
        InputSnapshot read = InputSnapshot.NONE;
        while (results.size() < 2) {
            List<Integer> left = List.of(1, 2).subList(results.size(), 2);
            try {
                read = InputSnapshot.read(input);
                Map<Integer, Long> timeouts = Map.of(Event.Began.PARSING, millis, 1, millis, 2, millis);
                Solve solve = new Solve(new PuzzleRef(source, ""), read.bytes(), "", left, Map.of(), timeouts, false);
                host.ask(solve, event -> {
                    if (event instanceof Event.Solved solved) {
                        results.add(Result.of(solved));
                    } else if (event instanceof Event.InputFound opened) {
                        opened.files().forEach(file -> found.put(String.valueOf(file.path()), file));
                    }
                });
            } catch (PluginException | InputException failed) {
                Failure why = failed instanceof InputException unread
                        ? unread.failure()
                        : ((PluginException) failed).failure();
                // What solves the whole day would only fail again.
                do {
                    results.add(Result.failed(results.size() + 1, why));
                } while (results.size() < 2 && source.recipe().choice().isWholeDay());
            }
        }
        List<Event.FileRead> files = List.copyOf(found.values());
        return new TriedWay(source, read.replacedBy(files), files, results);
    }

    boolean isWholeDay() {
        return source.recipe().choice().isWholeDay();
    }

    Result of(int part) {
        return results.get(part - 1);
    }

    /** Tells whether a part's answer, or the guess at it, is some text. */
    boolean gives(int part, String answer) {
        return of(part).given().filter(given -> Letters.same(given, answer)).isPresent();
    }

    /** Returns the words before a text, wherever a part has given or printed it. */
    Set<String> labelsOf(int part, String answer) {
        Set<String> labels = values(part).stream()
                .filter(value -> Letters.same(value.text(), answer))
                .map(Reading::labelOf)
                .collect(Collectors.toSet());
        return labels.isEmpty() && gives(part, answer) ? Set.of("") : labels;
    }

    /** Returns all that a part's answer may be, if it is a guess. */
    List<Doubt.Value> values(int part) {
        Doubt doubt = of(part).doubt();
        return doubt == null ? List.of() : doubt.values();
    }

    long partsWithValue() {
        return results.stream()
                .filter(result -> result.given()
                        .filter(text -> !Doubt.isPlaceholder(text))
                        .isPresent())
                .count();
    }

    long guesses() {
        return results.stream().filter(Result::isUnconfirmed).count();
    }

    /** Runs the same way on each half of the input. */
    List<TriedWay> onHalves(Host host, long millis) {
        Event.FileRead own = found.isEmpty() ? new Event.FileRead(null, input.bytes()) : found.get(0);
        String path = own.path();
        AdoptedDay day = path == null ? source : source.with(source.recipe().withInput(path));
        String text = new String(own.content(), ISO_8859_1);
        int lineStart = text.lastIndexOf('\n', text.length() / 2) + 1;
        int middle = lineStart > 0 && lineStart < text.length() ? lineStart : text.length() / 2;
        return Stream.of(text.substring(0, middle), text.substring(middle))
                .map(half -> run(host, day, new PuzzleInput("half", false, () -> half.getBytes(ISO_8859_1)), millis))
                .toList();
    }
}
