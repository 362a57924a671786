package dev.tinsel.runner.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.bench.Repeat;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.Reply;
import dev.tinsel.runner.core.host.Request;
import dev.tinsel.runner.core.request.Describe;
import dev.tinsel.runner.core.request.HasIndependentParts;
import dev.tinsel.runner.core.request.MakeSample;
import dev.tinsel.runner.core.request.Scan;
import dev.tinsel.runner.core.request.Solve;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.Ticker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** A host whose plugins are scripts. It notes each request, and its clock moves only while they work. */
public final class FakeHost implements Host, Ticker {
    /** A puzzle class. A part gives an answer for an input, or throws. */
    public static final class Script {
        public final Day day;
        public final String title;
        public final List<Function<String, Answer>> parts =
                new ArrayList<>(List.of(Answer::of, input -> Answer.noSuchPart()));

        /** Other ways to run part 2. Where one gives another answer, that part is in doubt. */
        public final List<Function<String, Answer>> otherWays = new ArrayList<>();

        public String loadFault = "";
        public String sample = "";
        public long part1Nanos = 2000;

        Script(Day day, String title) {
            this.day = day;
            this.title = title;
        }

        public Script part(int number, Function<String, Answer> part) {
            parts.set(number - 1, part);
            return this;
        }
    }

    public final List<String> requests = new ArrayList<>();
    private final Map<String, Script> scripts = new HashMap<>();
    private long now;

    public Script add(String source, int year, int day, String title) {
        scripts.put(source, new Script(new Day(year, day), title));
        return scripts.get(source);
    }

    @Override
    public long nanos() {
        return now;
    }

    @Override
    @SuppressWarnings("unchecked")
    public <R> R ask(Request<R> request, Consumer<Event> events) {
        String source = request.ref().source().name();
        requests.add(request.getClass().getSimpleName() + " " + source);
        return (R) serve(request, scripts.get(source), events);
    }

    private Object serve(Request<?> request, Script script, Consumer<Event> events) {
        if (request instanceof Scan) {
            return List.of(new Reply.Found("Solution", null));
        }
        if (!script.loadFault.isEmpty()) {
            throw new PluginException(script.loadFault);
        }
        if (request instanceof HasIndependentParts) {
            return false;
        }
        if (request instanceof Describe) {
            return new Reply.Info(script.day, script.title);
        }
        if (request instanceof MakeSample && !script.sample.isEmpty()) {
            return List.of(script.sample.getBytes(UTF_8));
        }
        if (request instanceof Solve solve) {
            events.accept(new Event.Parsed(1000, List.of()));
            for (int part : solve.parts()) {
                events.accept(new Event.Began(part));
                events.accept(new Event.Progress(100_000_000, 5));
                events.accept(new Event.Solved(
                        part,
                        answer(script, part, solve.input()),
                        part * 10_000L,
                        7,
                        doubt(script, part, solve.input()),
                        null));
            }
            return new Reply.Done();
        }
        return request instanceof Repeat repeat ? repeat(script, repeat) : List.of();
    }

    private Repeat.Slice repeat(Script script, Repeat repeat) {
        now += repeat.nanos();
        long usual = script.part1Nanos;
        return new Repeat.Slice(
                repeat.inputs().stream()
                        .map(input -> new Repeat.Series(
                                new long[] {100, 100, 100},
                                new long[] {usual - 200, usual, usual + 200},
                                new long[] {30, 30, 30},
                                new long[] {64, 64, 64},
                                List.of(answer(script, 1, input)),
                                List.of(answer(script, 2, input))))
                        .toList(),
                0);
    }

    private static Doubt doubt(Script script, int part, byte[] input) {
        if (part == 1 || script.otherWays.isEmpty()) {
            return null;
        }
        List<Doubt.Value> values = new ArrayList<>();
        values.add(new Doubt.Value(answer(script, part, input).toString(), "the usual way", 1));
        for (Function<String, Answer> way : script.otherWays) {
            values.add(new Doubt.Value(
                    way.apply(new String(input, UTF_8).strip()).toString(), "another way", values.size() + 1));
        }
        boolean agree = values.stream().map(Doubt.Value::text).distinct().count() == 1;
        return agree ? null : new Doubt("The ways differ.", List.of(), values);
    }

    private static Answer answer(Script script, int part, byte[] input) {
        return script.parts.get(part - 1).apply(new String(input, UTF_8).strip());
    }

    @Override
    public void cancel() {}

    @Override
    public void refresh() {}

    @Override
    public void close() {}
}
