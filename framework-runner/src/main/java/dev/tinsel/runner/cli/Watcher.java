package dev.tinsel.runner.cli;

import dev.tinsel.runner.workspace.FileStamps;
import dev.tinsel.runner.workspace.Settings;
import dev.tinsel.runner.workspace.UserError;
import dev.tinsel.runner.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Repeats a run whenever its files change. It polls: the JDK's watch service cannot wait for a folder that does not
 * exist yet, and takes seconds on macOS.
 */
final class Watcher {
    private static final long POLL_MILLIS = 200;

    private final Invocation call;

    Watcher(Invocation call) {
        if (call.values("--input").contains("-")) {
            throw new UserError("--watch cannot read standard input again. Give --input a file.");
        }
        this.call = call;
    }

    /** Runs until the user interrupts it, and returns the last exit status. */
    int repeat(java.util.function.IntSupplier run) {
        int status = 0;
        try {
            while (true) {
                List<Path> paths = watched();
                String before = FileStamps.of(paths);
                try {
                    status = run.getAsInt();
                } catch (UserError e) {
                    call.terminal().note("error: " + e.text());
                }
                call.terminal().note("Watching for changes; Ctrl-C ends it.");
                awaitChange(paths, before);
                call.terminal().note("");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return status;
        }
    }

    /** Waits also for the change to be over, since a build writes many files. */
    private static void awaitChange(List<Path> paths, String before) throws InterruptedException {
        String last = before;
        while (true) {
            Thread.sleep(POLL_MILLIS);
            String now = FileStamps.of(paths);
            if (!now.equals(before) && now.equals(last)) {
                return;
            }
            last = now;
        }
    }

    private List<Path> watched() {
        Workspace workspace = call.workspace();
        List<Path> paths = new ArrayList<>(List.of(workspace.resolve(Settings.FILE)));
        call.values("--input").forEach(input -> paths.add(workspace.resolve(input)));
        try (Session session = call.open()) {
            paths.addAll(session.sources().watched());
            Set<String> inputs = new HashSet<>();
            session.discovery()
                    .discover()
                    .plugins()
                    .forEach(plugin -> inputs.addAll(session.ownInputs().paths(plugin.day())));
            inputs.forEach(input -> paths.add(workspace.resolve(input)));
        } catch (UserError e) {
            // The run reports it; until the settings are mended, they are all there is to watch.
        }
        return paths;
    }
}
