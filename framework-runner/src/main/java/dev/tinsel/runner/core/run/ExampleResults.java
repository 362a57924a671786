package dev.tinsel.runner.core.run;

import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.support.base.Letters;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How one solution did on its examples, and what that tells about its answers for other inputs. */
public final class ExampleResults {
    /** Stands for examples that have not run. */
    public static final ExampleResults NONE = new ExampleResults(List.of());

    /**
     * One part of one example.
     *
     * @param isFirm whether the example gives that part's answer, and not as a guess
     */
    private record Row(String example, boolean isFirm, Result result) {}

    private final List<Row> rows;

    private ExampleResults(List<Row> rows) {
        this.rows = rows;
    }

    /** Runs some examples, in their order. */
    static ExampleResults of(List<Task> examples, Function<Task, Attempt> run) {
        List<Row> rows = new ArrayList<>();
        for (Task example : examples) {
            for (Result result : run.apply(example).results()) {
                rows.add(new Row(example.input().name(), example.firmParts().contains(result.part()), result));
            }
        }
        return new ExampleResults(rows);
    }

    /** Returns the name of the first example whose firm answer a part did not give. */
    Optional<String> failedBy(int part) {
        return first(part, Result::holdsBack);
    }

    /** Returns the name of the first example for which a part gave some answer. */
    Optional<String> answeredWith(int part, String answer) {
        return first(
                part,
                result -> result.answer()
                        .filter(given -> Letters.same(given, answer))
                        .isPresent());
    }

    boolean showUnwritten(int part) {
        return first(part, result -> result.status() == Status.NO_SUCH_PART).isPresent();
    }

    /**
     * Settles a doubt between the ways to run a part, if all the ways that pass the firm examples give one value.
     * Any other result is returned as it is.
     */
    Result pick(Result result) {
        Doubt doubt = result.doubt();
        if (doubt == null || !result.awaitsExamples() || failedBy(result.part()).isPresent()) {
            return result;
        }
        Set<Integer> ways = waysThatPass(result.part());
        List<Doubt.Value> left = doubt.values().stream()
                .filter(value -> ways.contains(value.way()))
                .toList();
        boolean agree = !ways.isEmpty()
                && waysOf(left.stream()).equals(ways)
                && left.stream()
                        .allMatch(
                                value -> Letters.same(value.text(), left.get(0).text()));
        return agree ? result.settledAs(left.get(0).text()) : result;
    }

    /** An example that raised no doubt tells no way from another. If all are such, this returns none. */
    private Set<Integer> waysThatPass(int part) {
        List<Set<Integer>> byExample = new ArrayList<>();
        for (Row row : rows) {
            Doubt doubt = row.result().doubt();
            if (row.isFirm() && row.result().part() == part && doubt != null && doubt.isBetweenWays()) {
                String right = String.valueOf(row.result().expected());
                byExample.add(waysOf(doubt.values().stream().filter(value -> Letters.same(value.text(), right))));
            }
        }
        Set<Integer> passing = new HashSet<>(byExample.isEmpty() ? Set.of() : byExample.get(0));
        byExample.forEach(passing::retainAll);
        return passing;
    }

    private static Set<Integer> waysOf(Stream<Doubt.Value> values) {
        return values.map(Doubt.Value::way).collect(Collectors.toSet());
    }

    private Optional<String> first(int part, Predicate<Result> test) {
        for (Row row : rows) {
            if (row.result().part() == part && test.test(row.result())) {
                return Optional.of(row.example());
            }
        }
        return Optional.empty();
    }
}
