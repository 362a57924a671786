package dev.tinsel.runner.night;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import dev.tinsel.runner.core.store.KnownAnswers;
import dev.tinsel.runner.testing.AtTheSite;
import dev.tinsel.runner.testing.Conversation;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import dev.tinsel.runner.testing.StandInSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random saves, inputs, examples and keys. Whatever is sent or stored must be what a fresh run gives for those files. */
class RandomNightTest extends InWorkspace {
    private static final String INPUT = "inputs/2022/01.txt";
    private static final int STEPS = 40;

    /** Both parts are wrong in classes that have seen another input, and part 2 is also wrong without part 1. */
    private static final String DAY = """
            import java.util.*;
            class Day01 {
                static Map<Integer, Long> memo = new HashMap<>();
                static long kept;
                long part1(String in) { return kept += memo.computeIfAbsent(0, key -> Long.parseLong(in) * Helper.FACTOR + %d); }
                long part2(String in) { return kept * 10 + Helper.calls++; }
            }""";

    private static final String HELPER = "class Helper { static final long FACTOR = %d; static int calls; }";

    /** The files of one moment. */
    private record State(int day, int helper, int input) {}

    private record Sent(State state, int part, String answer) {}

    private final List<Sent> sent = new CopyOnWriteArrayList<>();
    private final List<String> accepted = new CopyOnWriteArrayList<>();
    private final Map<State, List<Object>> fresh = new HashMap<>();
    private final Set<String> allowedRecords = new HashSet<>();
    private int examples;
    private volatile State state = new State(0, 1000, 5);

    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void allThatIsSentOrStoredIsWhatAFreshRunGives(long seed) throws Exception {
        Random random = new Random(seed);
        try (StandInSite site = new StandInSite()) {
            site.override = exchange -> judge(exchange, site.requests.get(site.requests.size() - 1));
            shell.environment.putAll(site.environment());
            write(shell, state);
            try (Conversation night = shell.converse("start", "2022/1")) {
                night.await("Watching");
                for (int step = 0; step < STEPS; step++) {
                    act(random, night);
                }
            }
        }

        assertThat(sent).extracting(Sent::part).contains(1, 2);
        for (Sent answer : sent) {
            assertThat(answer.answer())
                    .as("%s", answer)
                    .isEqualTo(freshRun(answer.state()).get(answer.part() - 1));
            allow(answer.state());
        }
        assertThat(storedRecords()).isNotEmpty().isSubsetOf(allowedRecords);
    }

    private void act(Random random, Conversation night) throws Exception {
        change(random);
        // Sometimes the run has time to end, and sometimes a key overtakes it.
        if (random.nextInt(4) > 0) {
            String name = "examples/2022/01-" + ++examples + ".txt";
            Files.deleteIfExists(shell.workspace.resolve("examples/2022/01-" + (examples - 1) + ".txt"));
            shell.write(name, "" + (100 + random.nextInt(900)));
            night.await(name);
            night.await("Watching");
        }
        switch (random.nextInt(10)) {
            case 0 -> night.type("f\n");
            case 1 ->
                shell.tinsel("submit", "2022/1", "--yes", "--force", "--part=" + Math.min(2, accepted.size() + 1));
            case 2 -> {
                if (accepted.size() == 2) {
                    shell.tinsel("run", "2022/1", "--accept", "--replace", "--part=" + (1 + random.nextInt(2)));
                    allow(state);
                }
            }
            default -> {
                night.type("s\n");
                if (random.nextInt(3) == 0) {
                    change(random);
                }
                night.type("y\n");
            }
        }
        // Keys wait for requests. Of those so far only a stray y gets the help, so two more helps show that all are
        // over.
        int helps = helps(night);
        night.type("n\nh\nh\n");
        for (int tries = 0; helps(night) < helps + 2; tries++) {
            assertThat(tries).as(night.said()).isLessThan(30_000);
            Thread.sleep(2);
        }
    }

    private static int helps(Conversation night) {
        return night.said().split(Pattern.quote(Night.KEYS), -1).length;
    }

    private void change(Random random) throws IOException {
        State old = state;
        state = switch (random.nextInt(4)) {
            case 0 -> new State(random.nextInt(10), old.helper(), old.input());
            case 1 -> new State(old.day(), 1000 * (1 + random.nextInt(9)), old.input());
            case 2 -> new State(old.day(), old.helper(), 5 + random.nextInt(3));
            default -> old;
        };
        write(shell, state);
        if (random.nextInt(5) == 0) {
            shell.write("examples/2022/01.txt", "" + (5 + random.nextInt(20)));
        }
    }

    /** A file that changes keeps its size and its time. */
    private static void write(Shell into, State files) throws IOException {
        Map<String, String> texts = Map.of(
                "plugins/2022/Day01.java",
                DAY.formatted(files.day()),
                "plugins/Helper.java",
                HELPER.formatted(files.helper()),
                INPUT,
                "" + files.input());
        for (Map.Entry<String, String> text : texts.entrySet()) {
            Path file = into.workspace.resolve(text.getKey());
            if (!Files.exists(file) || !Files.readString(file).equals(text.getValue())) {
                Files.setLastModifiedTime(into.write(text.getKey(), text.getValue()), FileTime.fromMillis(0));
            }
        }
    }

    /** Accepts every fifth answer, and shows those on the page. */
    private void judge(HttpExchange exchange, String request) throws IOException {
        Matcher form = Pattern.compile("level=(\\d)&answer=(.*)").matcher(request);
        String page = accepted.stream()
                .map(answer -> "<p>Your puzzle answer was <code>" + answer + "</code></p>")
                .collect(Collectors.joining());
        if (form.find()) {
            sent.add(new Sent(state, Integer.parseInt(form.group(1)), form.group(2)));
            boolean right = sent.size() % 5 == 0 && form.group(1).equals("" + (accepted.size() + 1));
            page = right && accepted.add(form.group(2)) ? "That's the right answer" : "That's not the right answer";
        }
        StandInSite.send(exchange, 200, "<article>" + page + "</article>");
    }

    private List<Object> freshRun(State files) throws Exception {
        if (!fresh.containsKey(files)) {
            Shell other = new Shell(Files.createTempDirectory(shell.workspace.getParent(), "fresh"));
            other.mode = Shell.Mode.IN_THIS_JVM;
            write(other, files);
            fresh.put(files, other.tinsel("run", "2022/1", "--json").column("answer"));
        }
        return fresh.get(files);
    }

    private void allow(State files) throws Exception {
        for (int part = 1; part <= 2; part++) {
            allowedRecords.add(part + " " + AtTheSite.hash("" + files.input()) + " "
                    + freshRun(files).get(part - 1));
        }
    }

    /** Returns the part, the input's hash and the answer of each record in both files. */
    private List<String> storedRecords() throws IOException {
        String both = Files.readString(shell.workspace.resolve(KnownAnswers.FILE))
                + Files.readString(shell.workspace.resolve("tinsel-submissions.txt"));
        return both.lines()
                .filter(line -> line.startsWith("2022/"))
                .map(line -> line.replaceFirst("\\S+ (\\d) .*?([0-9a-f]{32}).*\"(.*)\"", "$1 $2 $3"))
                .toList();
    }
}
