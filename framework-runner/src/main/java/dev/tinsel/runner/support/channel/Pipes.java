package dev.tinsel.runner.support.channel;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Reaches a worker through two pipes. Java can give a child process no pipes but the standard ones, so a shell moves
 * those to other file descriptors before the worker's JVM starts.
 */
final class Pipes implements Transport {
    static final String NAME = "pipes";

    private static final String SHELL = "/bin/sh";

    /** Standard input becomes descriptor 8, and is then empty. Standard output becomes 9, and then joins standard error. */
    private static final String MOVE_PIPES = "exec \"$@\" 8<&0 </dev/null 9>&1 >&2";

    /** Some systems show only the three standard descriptors as files. A JVM always has a fourth open. */
    static boolean areAvailable() {
        return new File(SHELL).canExecute() && new File("/dev/fd/3").exists();
    }

    /** The worker's side. */
    static Channel join() throws IOException {
        return new Channel(new FileInputStream("/dev/fd/8"), new FileOutputStream("/dev/fd/9"));
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public ProcessBuilder builder(List<String> command) {
        List<String> words = new ArrayList<>(List.of(SHELL, "-c", MOVE_PIPES, "sh"));
        words.addAll(command);
        return new ProcessBuilder(words);
    }

    @Override
    public InputStream prints(Process worker) {
        return worker.getErrorStream();
    }

    @Override
    public Channel connect(Process worker) {
        return new Channel(worker.getInputStream(), worker.getOutputStream());
    }
}
