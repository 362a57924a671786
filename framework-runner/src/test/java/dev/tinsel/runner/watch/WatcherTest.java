package dev.tinsel.runner.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dagger.Binds;
import dagger.BindsInstance;
import dagger.Component;
import dagger.multibindings.IntoSet;
import dev.tinsel.runner.adopt.AdoptModule;
import dev.tinsel.runner.core.Machine;
import dev.tinsel.runner.core.ProcessModule;
import dev.tinsel.runner.core.RoundModule;
import dev.tinsel.runner.core.catalog.Catalog;
import dev.tinsel.runner.core.catalog.Engine;
import dev.tinsel.runner.core.catalog.Origin;
import dev.tinsel.runner.core.catalog.Selection;
import dev.tinsel.runner.core.host.HostOptions;
import dev.tinsel.runner.core.host.Invocation;
import dev.tinsel.runner.core.host.PerRound;
import dev.tinsel.runner.core.run.Round;
import dev.tinsel.runner.source.SourceModule;
import dev.tinsel.runner.source.compile.SourceCache;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.testing.InThisJvm;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import javax.inject.Singleton;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class WatcherTest {

    /** An engine that finds nothing, and counts how often the watch looks at its files. */
    record Looks(Semaphore count) implements Engine {
        @Override
        public List<Origin> origins() {
            return List.of();
        }

        @Override
        public String sourceStamp() {
            count.release();
            return "";
        }
    }

    @dagger.Module
    interface Counting {
        @Binds
        @IntoSet
        Engine engine(Looks looks);
    }

    @Singleton
    @PerRound
    @Component(
            modules = {ProcessModule.class, RoundModule.class, SourceModule.class, AdoptModule.class, Counting.class})
    interface Graph {
        Round round();

        @Component.Factory
        interface Factory {
            Graph create(ProcessModule process, @BindsInstance Invocation invocation, @BindsInstance Looks looks);
        }
    }

    @TempDir
    Path workspace;

    @TempDir
    Path cache;

    private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
    private final Semaphore looks = new Semaphore(0);
    private volatile boolean changed;
    private volatile Runnable duringRound = () -> {};
    private volatile boolean wanted = true;
    private Thread thread;

    @BeforeEach
    void writeProject() {
        write("src/Day1.java", "class Day1 { int part1(String text) { return 1; } }");
        write("resources/table.txt", "");
        write("inputs/2020/01.txt", "x");
        write(Settings.FILE, "sources = src\nclasspath = resources\nsolutions = Day{day}@2020");
    }

    @AfterEach
    void stop() throws InterruptedException {
        thread.interrupt();
        thread.join();
    }

    @Test
    void eachKindOfFileStartsARound() throws Exception {
        watch();
        for (String file : List.of(
                "src/Helper.java",
                "plugins/Shared.java",
                "inputs/2020/01.txt",
                "examples/2020/01.txt",
                "resources/table.txt",
                "resources/New.class")) {
            write(file, "// " + file);
            assertThat(List.of(heard.take(), heard.take(), heard.take()))
                    .as(file)
                    .containsExactly("again", "run", "idle");
        }
    }

    @Test
    void itRestsAfterTheDaysOwnOutputAndAnEditorsFiles() throws Exception {
        duringRound = () -> write("resources/sketch.txt", "" + System.nanoTime());
        watch();
        for (String file : List.of(
                "examples/2020/#01.txt#", "examples/2020/01.txt~", "examples/2020/4913", "src/.Day1.java.swp")) {
            write(file, "");
        }

        // A look may be under way, and between the next two lies one at every other kind of file.
        looks.drainPermits();
        looks.acquire(3);
        assertThat(changed).isFalse();

        write("examples/2020/01.txt", "");
        assertThat(List.of(heard.take(), heard.take(), heard.take())).containsExactly("again", "run", "idle");
        assertThat(changed).isTrue();
    }

    @Test
    void aBadSettingFailsOneRoundAndTheWatchEndsWhenItIsNotWanted() throws Exception {
        watch();
        write(Settings.FILE, "network = maybe");
        assertThat(List.of(heard.take(), heard.take(), heard.take())).containsExactly("again", "failed", "idle");

        wanted = false;
        write(Settings.FILE, "");
        assertThat(heard.take()).isEqualTo("ended");
    }

    /** A file appears whole, so that each write is one change however slow the machine is. */
    private void write(String name, String text) {
        try {
            Files.createDirectories(workspace.resolve(name).getParent());
            Files.move(
                    Files.writeString(cache.resolve("draft"), text),
                    workspace.resolve(name),
                    StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void watch() throws InterruptedException {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Machine machine = InThisJvm.machine(
                workspace, Map.of("XDG_CACHE_HOME", cache.toString()), InputStream.nullInputStream(), nowhere, nowhere);
        Invocation invocation = new Invocation(
                List.of(), List.of(), List.of(), false, settings -> new HostOptions(60_000, "", false, false));
        Watcher watcher = new Watcher(
                () -> DaggerWatcherTest_Graph.factory()
                        .create(new ProcessModule(machine, InThisJvm::localHost), invocation, new Looks(looks))
                        .round(),
                InThisJvm::localHost,
                new SourceCache(machine.environment(), machine.terminal()),
                machine.workspace());
        thread = new Thread(() -> {
            try {
                watcher.repeat(List.of(), new Noting());
                heard.add("ended");
            } catch (CancellationException stopped) {
                // The test is over.
            }
        });
        thread.start();
        assertThat(List.of(heard.take(), heard.take())).containsExactly("run", "idle");
    }

    private final class Noting implements Watcher.Work {
        @Override
        public Catalog select(Round round) {
            return round.select(Selection.of(new Day(2020, 1)));
        }

        @Override
        public void run(Round round, Catalog catalog) {
            duringRound.run();
            heard.add("run");
        }

        @Override
        public void failed(UserError error) {
            heard.add("failed");
        }

        @Override
        public void idle() {
            heard.add("idle");
        }

        @Override
        public void changed() {
            changed = true;
        }

        @Override
        public void again() {
            heard.add("again");
        }

        @Override
        public boolean isWanted() {
            return wanted;
        }
    }
}
