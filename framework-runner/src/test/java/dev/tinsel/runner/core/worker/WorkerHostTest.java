package dev.tinsel.runner.core.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.Host;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.loading.PluginJar;
import dev.tinsel.runner.core.request.Describe;
import dev.tinsel.runner.core.request.Solve;
import dev.tinsel.runner.support.base.Ticker;
import dev.tinsel.runner.support.terminal.LogLevel;
import dev.tinsel.runner.support.workspace.Workspace;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Jars;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What one plugin leaves for the next in a real worker. No time-out but that of a call which hangs is ever near. */
class WorkerHostTest extends InWorkspace {
    /** As deaf to interrupts as a busy loop, but it leaves the processor to the other tests. */
    private static final String HANG =
            "while (true) { Thread.interrupted(); java.util.concurrent.locks.LockSupport.park(); }";

    private static final String PROCESS = "return Answer.of(ProcessHandle.current().pid());";

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final Workers workers =
            new Workers(printed, new Workspace(Path.of("").toAbsolutePath()));
    private final Host host = new WorkerHost(
            workers, new HostOptions(600_000, "", false, false), Ticker.Real.INSTANCE, LogLevel.runnerLog(false));

    @AfterEach
    void stopWorkers() {
        host.close();
        workers.close();
    }

    @Test
    void whatCanBePutBackIsPutBackAndTheWorkerGoesOn() throws IOException {
        PuzzleRef meddler = jar("Meddler", "", """
            String found = ProcessHandle.current().pid() + " " + System.getProperty("mine") + " " + Locale.getDefault()
                    + " " + Locale.getDefault(Locale.Category.FORMAT) + " " + TimeZone.getDefault().getID()
                    + " " + (System.out == null) + " " + (System.in == null);
            System.setProperty("mine", "set");
            Locale.setDefault(Locale.forLanguageTag("tr-TR"));
            TimeZone.setDefault(TimeZone.getTimeZone("GMT+07:13"));
            System.setOut(null);
            System.setIn(null);
            return Answer.of(found);""");
        PuzzleRef other =
                new PuzzleRef(new PluginJar("other", ((PluginJar) meddler.source()).path(), List.of()), "Meddler");

        String first = part1(meddler);

        assertThat(first).contains(" null ").endsWith("false false");
        assertThat(part1(meddler)).as("on the next input").isEqualTo(first);
        assertThat(part1(other)).as("in the next plugin").isEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new Thread(hang).start();",
                "java.util.concurrent.ForkJoinPool.commonPool().execute(hang);",
                "timer = new Timer(true);"
            })
    void whatStillRunsGetsTheNextInputAndTheNextPluginAFreshWorker(String start) throws IOException {
        PuzzleRef leaver = jar("Leaver", "Runnable hang = () -> { " + HANG + " }; " + start, PROCESS);

        assertThat(List.of(part1(leaver), part1(leaver), part1(jar("Next", "", PROCESS))))
                .doesNotHaveDuplicates();
    }

    @Test
    void whatALoadedClassSetsHoldsForItsOwnPartsAfterAnotherWasLoaded() throws IOException {
        PuzzleRef setter = refTo(Jars.puzzle(
                "Setter",
                1,
                "",
                "return Answer.of(\"\" + System.getProperty(\"mine\"));",
                "static { System.setProperty(\"mine\", \"set\"); }"));
        PuzzleRef reader = jar("Reader", "", "return Answer.of(\"\" + System.getProperty(\"mine\"));");
        host.ask(new Describe(setter));
        host.ask(new Describe(reader));

        assertThat(List.of(part1(setter), part1(reader))).containsExactly("set", "null");
    }

    @ParameterizedTest
    @ValueSource(ints = {Event.Began.PARSING, 1})
    void aCallThatHangsTimesOutAndCostsOnlyItsWorker(int call) throws IOException {
        String hang = "if (true) { " + HANG + " } ";
        PuzzleRef hanging = call == 1 ? jar("Hangs", "", hang + PROCESS) : jar("Hangs", hang, PROCESS);

        assertThatThrownBy(() -> host.ask(
                        new Solve(hanging, "1".getBytes(UTF_8), "", List.of(1), Map.of(), Map.of(call, 200L), false)))
                .hasMessageContainingAll("Hangs.jar timed out", "--timeout")
                .extracting(thrown -> ((PluginException) thrown).failure().kind())
                .isEqualTo(Failure.Kind.TIMEOUT);
        assertThat(part1(jar("Next", "", "return Answer.of(7);"))).isEqualTo("7");
    }

    @Test
    void allThatARequestPrintsIsOutWithItsReply() throws IOException {
        part1(jar("Talker", "", "System.out.println(\"x\".repeat(3_000_000) + \" the end\"); " + PROCESS));

        assertThat(printed.toString(UTF_8).contains("x the end")).isTrue();
    }

    @Test
    void aThreadThatIsLeftBehindPrintsNothingAfterARefresh() throws IOException {
        part1(jar("Chatter", "new Thread(() -> { while (true) { System.out.println(1); } }).start();", PROCESS));

        host.refresh();
        int size = printed.size();
        host.close();

        assertThat(printed.size()).isEqualTo(size);
    }

    @Test
    void aPluginThatClosesTheWayForPrintsDoesNotSilenceTheNext() throws IOException {
        String close = "try { new java.io.FileOutputStream(java.io.FileDescriptor.err).close(); }"
                + " catch (java.io.IOException e) { throw new AssertionError(e); }";
        part1(jar("Closer", close, PROCESS));

        part1(jar("Next", "System.out.println(\"heard\");", PROCESS));

        assertThat(printed.toString(UTF_8)).contains("heard");
    }

    private PuzzleRef jar(String name, String parse, String part1) throws IOException {
        return refTo(Jars.puzzle(name, 1, parse, part1, "static Timer timer;"));
    }

    private PuzzleRef refTo(String source) throws IOException {
        Path jar = Jars.drop(shell, source);
        return new PuzzleRef(
                new PluginJar(jar.getFileName().toString(), jar.toString(), List.of()), Jars.nameOf(source));
    }

    private String part1(PuzzleRef ref) {
        List<Event> events = new ArrayList<>();
        host.ask(new Solve(ref, "1".getBytes(UTF_8), List.of(1), Map.of()), events::add);
        return ((Event.Solved) events.get(events.size() - 1)).answer().toString();
    }
}
