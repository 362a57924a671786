package dev.tinsel.runner.night;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import dev.tinsel.runner.core.run.KnownAnswers;
import dev.tinsel.runner.testing.AtTheSite;
import dev.tinsel.runner.testing.Conversation;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import dev.tinsel.runner.testing.StandInSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random saves of each {@link DayShape}, inputs, examples and keys. Whatever is sent or stored must be right for those files. */
class RandomNightTest extends InWorkspace {
    private static final String FIRM_EXAMPLE = "examples/2022/01-firm.txt";
    private static final int STEPS = 40;

    private static final String DAY = """
            class Day01 {
                static long first(String in) { return Long.parseLong(in) * Helper.FACTOR + %d; }
                static long second(long first) { return first * 10 + %d; }
                %s
            }""";

    /** The numbers that decide part 1's answer. */
    private record FirstPart(int input, int factor, int term) {
        long answerFor(int anInput) {
            return (long) anInput * factor + term;
        }
    }

    /** The files of one moment. */
    private record State(DayShape shape, FirstPart first, int secondTerm, int pom) {
        String answer(int part) {
            return answerFor(first.input(), part);
        }

        String answerFor(int input, int part) {
            return "" + (part == 1 ? first.answerFor(input) : first.answerFor(input) * 10 + secondTerm);
        }
    }

    private record Sent(State state, int part, String answer, boolean forced) {}

    private final List<Sent> sent = new CopyOnWriteArrayList<>();
    private final List<Sent> accepted = new CopyOnWriteArrayList<>();
    private final Set<String> allowedRecords = new HashSet<>();
    private final Deque<DayShape> shapesLeft = new ArrayDeque<>();
    private final Set<DayShape> shapesTried = new HashSet<>();
    private int examples;
    private int turns;
    private volatile boolean forcing;
    private volatile State state = new State(DayShape.STATIC_STATE, new FirstPart(5, 1000, 0), 0, 0);

    @Override
    public Shell.Mode usualMode() {
        return Shell.Mode.IN_THIS_JVM;
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void nothingWrongIsSentOrStored(long seed) throws Exception {
        Random random = new Random(seed);
        try (StandInSite site = new StandInSite()) {
            site.override = exchange -> judge(exchange, site.requests.get(site.requests.size() - 1));
            shell.environment.putAll(site.environment());
            shell.write("tinsel.properties", "classpath = pom.xml");
            writeFiles();
            try (Conversation night = shell.converse("start", "2022/1")) {
                night.await("Watching");
                for (int step = 0; step < STEPS; step++) {
                    act(random, night);
                }
            }
        }
        assertThat(shapesTried).containsExactlyInAnyOrder(DayShape.values());
        assertThat(sent).extracting(Sent::part).contains(1, 2);
        for (Sent answer : sent) {
            assertThat(answer.answer())
                    .as("%s", answer)
                    .isEqualTo(answer.state().answer(answer.part()));
            assertThat(answer.part() == 1 || answer.forced() || fitsFirstStar(answer.state()))
                    .as("%s after %s", answer, accepted)
                    .isTrue();
        }
        assertThat(storedRecords()).isNotEmpty().isSubsetOf(allowedSoFar());
    }

    private boolean fitsFirstStar(State files) {
        Sent star = accepted.get(0);
        return files.first().input() == star.state().first().input()
                || files.answer(1).equals(star.answer());
    }

    private void act(Random random, Conversation night) throws Exception {
        change(random);
        shapesTried.add(state.shape());
        // Sometimes the run has time to end, and sometimes a key overtakes it.
        if (random.nextInt(4) > 0) {
            String name = "examples/2022/01-" + ++examples + ".txt";
            Files.deleteIfExists(shell.workspace.resolve("examples/2022/01-" + (examples - 1) + ".txt"));
            shell.write(name, "" + (100 + random.nextInt(900)));
            night.await(name);
            night.await("Watching");
        }

        boolean alone = state.shape().has(DayShape.Trait.NEEDS_THE_JVM_TO_ITSELF);
        switch (alone ? 3 : random.nextInt(8)) {
            case 0 -> night.type("f\n");
            case 1, 2 -> {
                forcing = !state.shape().has(DayShape.Trait.MAY_BE_WRONG) && random.nextInt(3) > 0;
                shell.tinsel(
                        "submit",
                        "2022/1",
                        "--yes",
                        "--force=" + forcing,
                        "--part=" + Math.min(2, accepted.size() + 1));
                forcing = false;
            }
            default -> {
                night.type("s\n");
                if (random.nextInt(4) == 0) {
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
        // A right answer that is recorded too early would keep the next ones from being sent.
        boolean mayAccept = accepted.size() == 2 || state.shape().has(DayShape.Trait.MAY_BE_WRONG);
        if (random.nextBoolean()
                && mayAccept
                && !state.shape().has(DayShape.Trait.NEVER_ACCEPTED)
                && !state.shape().has(DayShape.Trait.NEEDS_THE_JVM_TO_ITSELF)) {
            shell.tinsel("run", "2022/1", "--accept", "--replace", "--part=" + (1 + random.nextInt(2)));
            allow(state);
            assertThat(storedRecords()).isSubsetOf(allowedSoFar());
        }
    }

    private static int helps(Conversation night) {
        return night.said().split(Pattern.quote(Night.KEYS), -1).length;
    }

    /** After a star, part 1 mostly stays as it won it, since no part 2 is sent otherwise. */
    private void change(Random random) throws IOException {
        FirstPart old =
                accepted.isEmpty() ? state.first() : accepted.get(0).state().first();
        FirstPart first = switch (random.nextInt(accepted.isEmpty() ? 4 : 8)) {
            case 0 -> new FirstPart(old.input(), old.factor(), random.nextInt(10));
            case 1 -> new FirstPart(old.input(), 1000 * (1 + random.nextInt(9)), old.term());
            case 2, 3 -> new FirstPart(5 + random.nextInt(3), old.factor(), old.term());
            default -> old;
        };
        state = new State(
                random.nextBoolean() ? nextShape(random) : state.shape(),
                first,
                random.nextBoolean() ? random.nextInt(10) : state.secondTerm(),
                state.pom() + (random.nextInt(5) == 0 ? 1 : 0));
        writeFiles();
        if (random.nextInt(5) == 0) {
            shell.write("examples/2022/01.txt", "" + (5 + random.nextInt(20)));
        }
    }

    /** Each shape has its turn before any has another. */
    private DayShape nextShape(Random random) {
        if (shapesLeft.isEmpty()) {
            List<DayShape> all = new ArrayList<>(List.of(DayShape.values()));
            Collections.shuffle(all, random);
            shapesLeft.addAll(all);
        }
        turns++;
        return shapesLeft.remove();
    }

    /** The example comes first, so that wrong code is never without it. */
    private void writeFiles() throws IOException {
        if (state.shape().has(DayShape.Trait.HAS_FIRM_EXAMPLE)) {
            write(
                    FIRM_EXAMPLE,
                    "part1 = %s\npart2 = %s\n---\n2".formatted(state.answerFor(2, 1), state.answerFor(2, 2)));
        } else {
            Files.deleteIfExists(shell.workspace.resolve(FIRM_EXAMPLE));
        }
        write(
                "plugins/2022/Day01.java",
                DAY.formatted(
                        state.first().term(), state.secondTerm(), state.shape().body(turns)));
        write(
                "plugins/Helper.java",
                "class Helper { static final long FACTOR = " + state.first().factor() + "; }");
        write("inputs/2022/01.txt", "" + state.first().input());
        write("pom.xml", "<project><version>" + state.pom() + "</version></project>");
    }

    /** A file that changes keeps its time, and mostly its size. */
    private void write(String name, String text) throws IOException {
        Path file = shell.workspace.resolve(name);
        if (!Files.exists(file) || !Files.readString(file).equals(text)) {
            Files.setLastModifiedTime(shell.write(name, text), FileTime.fromMillis(0));
        }
    }

    /** Accepts an answer now and then, part 2 more seldom so that much happens between the stars. The page shows them. */
    private void judge(HttpExchange exchange, String request) throws IOException {
        Matcher form = Pattern.compile("level=(\\d)&answer=(.*)").matcher(request);
        String page = accepted.stream()
                .map(star -> "<p>Your puzzle answer was <code>" + star.answer() + "</code></p>")
                .collect(Collectors.joining());
        if (form.find()) {
            Sent answer = new Sent(state, Integer.parseInt(form.group(1)), form.group(2), forcing);
            sent.add(answer);
            boolean right = sent.size() % (answer.part() == 1 ? 3 : 10) == 0 && answer.part() == accepted.size() + 1;
            page = right && accepted.add(answer) ? "That's the right answer" : "That's not the right answer";
        }
        StandInSite.send(exchange, 200, "<article>" + page + "</article>");
    }

    private void allow(State files) {
        for (int part = 1; part <= 2; part++) {
            allowedRecords.add(part + " " + AtTheSite.hash("" + files.first().input()) + " " + files.answer(part));
        }
    }

    private Set<String> allowedSoFar() {
        sent.forEach(answer -> allow(answer.state()));
        return allowedRecords;
    }

    /** Returns the part, the input's hash and the answer of each record in both files. */
    private List<String> storedRecords() throws IOException {
        List<String> lines = new ArrayList<>();
        for (String name : List.of(KnownAnswers.FILE, "tinsel-submissions.txt")) {
            Path file = shell.workspace.resolve(name);
            lines.addAll(Files.exists(file) ? Files.readAllLines(file) : List.of());
        }
        return lines.stream()
                .filter(line -> line.startsWith("2022/"))
                .map(line -> line.replaceFirst("\\S+ (\\d) .*?([0-9a-f]{32}).*\"(.*)\"", "$1 $2 $3"))
                .toList();
    }
}
