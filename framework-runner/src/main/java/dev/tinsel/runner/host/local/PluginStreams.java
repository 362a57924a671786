package dev.tinsel.runner.host.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.terminal.PluginOutput;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The standard streams as plugins see them. */
public final class PluginStreams {
    private PluginStreams() {}

    /** Gives the JVM new streams, whatever an earlier plugin did to the old: no input, and an output that stays open. */
    public static void install(OutputStream output) {
        PrintStream prints = new PrintStream(output, true, UTF_8) {
            @Override
            public void close() {
                flush();
            }
        };
        prints.print(PluginOutput.NEXT_PLUGIN);
        System.setOut(prints);
        System.setErr(prints);
        System.setIn(InputStream.nullInputStream());
    }
}
