package dev.tinsel.runner.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dagger.BindsInstance;
import dagger.Component;
import dagger.Provides;
import dagger.multibindings.IntKey;
import dagger.multibindings.IntoMap;
import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Selection;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.core.host.Invocation;
import dev.tinsel.runner.core.host.PerRound;
import dev.tinsel.runner.core.input.InputProvider;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.core.report.RunTable;
import dev.tinsel.runner.core.run.Plan;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.core.run.RunListener;
import dev.tinsel.runner.support.base.Ticker;
import dev.tinsel.runner.testing.InThisJvm;
import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Jars;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import javax.inject.Singleton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The core with no feature in its graph, and with a clock and inputs that are made up. */
class CoreAloneTest extends InWorkspace {
    /** Seven milliseconds pass between any two looks at it. */
    enum SteppingClock implements Ticker {
        INSTANCE;

        private static final AtomicLong NOW = new AtomicLong();

        @Override
        public long nanos() {
            return NOW.addAndGet(7_000_000);
        }
    }

    @dagger.Module
    interface MadeUpInputs {
        @Provides
        @IntoMap
        @IntKey(InputProvider.GIVEN - 1)
        static InputProvider ofDay2() {
            return plugin -> plugin.day().day() == 2
                    ? List.of(new PuzzleInput("made up", false, () -> "twelve chars".getBytes(UTF_8)))
                    : List.of();
        }
    }

    @Singleton
    @PerRound
    @Component(modules = {ProcessModule.class, RoundModule.class, MadeUpInputs.class})
    interface Core {
        Round round();

        @Component.Factory
        interface Factory {
            Core create(ProcessModule process, @BindsInstance Invocation invocation);
        }
    }

    @BeforeEach
    void dropInJars() throws IOException {
        for (int day = 1; day <= 2; day++) {
            Jars.drop(
                    shell,
                    Jars.puzzle(
                            day == 1 ? "Sled" : "Bells",
                            day,
                            "",
                            "return Answer.of(input.text().strip().length());",
                            ""));
        }
        shell.write("inputs/2015/01.txt", "four");
        shell.write("plugins/2015/Day03.java", "class Day03 { int part1(String input) { return 3; } }");
    }

    @Test
    void itRunsAllJarsInAWorkerWithTheClockAndTheInputsThatAreBound() {
        assertThat(tableOf(Selection.ALL))
                .containsPattern("2015/1 Sled +inputs/2015/01.txt +4 +2 +7.00 ms +7.00 ms +7.00 ms +21.0 ms")
                .containsPattern("2015/2 Bells +made up +12 +2 +7.00 ms +7.00 ms +7.00 ms +21.0 ms")
                .containsPattern("Total +42.0 ms")
                .doesNotContain("2015/3");
    }

    @Test
    void itPicksOneByName() {
        assertThat(tableOf(new Selection(List.of("bells"), null)))
                .contains("2015/2 Bells")
                .doesNotContain("Sled");
    }

    private String tableOf(Selection selection) {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        Machine real = InThisJvm.machine(shell.workspace, shell.environment, InputStream.nullInputStream(), said, said);
        Machine machine = new Machine(
                real.workspace(),
                real.environment(),
                real.terminal(),
                SteppingClock.INSTANCE,
                real.clock(),
                real.sleeper());
        Invocation invocation = new Invocation(
                List.of(), List.of(), List.of(), false, settings -> new HostOptions(60_000, "", false, false));
        try (Round round = DaggerCoreAloneTest_Core.factory()
                .create(new ProcessModule(machine, null), invocation)
                .round()) {
            Catalog catalog = round.select(selection);
            // At the end, so that a slow machine adds no lines of progress.
            RunTable.print(
                    catalog, round.run(catalog, Plan.of(List.of(1, 2)), new RunListener() {}), machine.terminal());
        }
        return said.toString(UTF_8);
    }
}
