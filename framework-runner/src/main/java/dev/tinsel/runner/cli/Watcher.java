package dev.tinsel.runner.cli;

import dev.tinsel.runner.workspace.FileStamps;
import dev.tinsel.runner.workspace.Settings;
import dev.tinsel.runner.workspace.UserError;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/**
 * Repeats a run whenever its files change. It polls: the JDK's watch service cannot wait for a folder that does not
 * exist yet, and takes seconds on macOS.
 */
final class Watcher {
    private static final long POLL_MILLIS = 200;

    private final Invocation call;
    /** The paths of the last run, each as it was before that run read it. */
    private final Map<Path, String> stamps = new LinkedHashMap<>();

    Watcher(Invocation call) {
        this.call = call;
    }

    /** Adds paths that the current run is about to read. Unless {@link #repeat} runs it, this does nothing. */
    void watch(Supplier<List<Path>> paths) {
        if (!stamps.isEmpty()) {
            paths.get().forEach(this::stamp);
        }
    }

    /** Runs until the user interrupts it, and returns the last exit status. */
    int repeat(IntSupplier run) {
        if (call.values("--input").contains("-")) {
            throw new UserError("--watch cannot read standard input again. Give --input a file.");
        }
        int status = 0;
        try {
            while (true) {
                stamps.clear();
                stamp(call.workspace().resolve(Settings.FILE));
                call.values("--input").forEach(input -> stamp(call.workspace().resolve(input)));
                try {
                    status = run.getAsInt();
                } catch (UserError e) {
                    call.terminal().note("error: " + e.text());
                }
                call.terminal().note("Watching for changes; Ctrl-C ends it.");
                awaitChange();
                call.terminal().note("");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return status;
        }
    }

    private void stamp(Path path) {
        stamps.putIfAbsent(path, FileStamps.of(List.of(path)));
    }

    /** Waits also for the change to be over, since a build writes many files. */
    private void awaitChange() throws InterruptedException {
        String before = String.join("", stamps.values());
        String last = before;
        while (true) {
            Thread.sleep(POLL_MILLIS);
            String now = FileStamps.of(stamps.keySet());
            if (!now.equals(before) && now.equals(last)) {
                return;
            }
            last = now;
        }
    }
}
