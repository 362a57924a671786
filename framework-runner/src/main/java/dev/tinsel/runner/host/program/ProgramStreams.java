package dev.tinsel.runner.host.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.workspace.Settings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a staged day meets in place of the JVM's own: standard input, standard output, and a network that refuses. */
final class ProgramStreams {
    private static final int MOST_BYTES = 8 << 20;

    private final boolean online;
    private final Transcript transcript = new Transcript();

    /** There is one for good, since a class may keep it in a static field. */
    private final PrintStream out = new PrintStream(transcript, false, UTF_8);

    private ByteArrayInputStream in = new ByteArrayInputStream(new byte[0]);
    private int size;

    ProgramStreams(boolean online) {
        this.online = online;
    }

    /** Forgets what was printed, and offers an input from its start. */
    void renew(byte[] input) {
        transcript.reset();
        transcript.complete = true;
        in = new ByteArrayInputStream(input);
        size = input.length;
    }

    <T extends @Nullable Object> T around(Supplier<T> code) {
        PrintStream usualOut = System.out;
        InputStream usualIn = System.in;
        ProxySelector usualProxies = ProxySelector.getDefault();
        System.setOut(new PrintStream(out, false, UTF_8) {
            @Override
            public void close() {
                flush();
            }
        });
        System.setIn(in);
        ProxySelector.setDefault(online ? usualProxies : new Refusal());
        try {
            return code.get();
        } finally {
            System.setOut(usualOut);
            System.setIn(usualIn);
            ProxySelector.setDefault(usualProxies);
        }
    }

    boolean wasInputRead() {
        return in.available() < size;
    }

    List<String> printed() {
        return transcript.toString(UTF_8).lines().toList();
    }

    /** Tells whether all that was printed has been kept. */
    boolean isComplete() {
        return transcript.complete;
    }

    /** Keeps the end of what is printed. */
    private static final class Transcript extends ByteArrayOutputStream {
        volatile boolean complete = true;

        @Override
        public synchronized void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            if (count > MOST_BYTES) {
                System.arraycopy(buf, count - MOST_BYTES / 2, buf, 0, MOST_BYTES / 2);
                count = MOST_BYTES / 2;
                complete = false;
            }
            super.write(bytes, offset, length);
        }
    }

    /** Sockets, URL connections and most HTTP libraries ask this before they connect. */
    private static final class Refusal extends ProxySelector {
        @Override
        public List<Proxy> select(URI uri) {
            throw new PluginException(
                    "It tried to reach " + uri.getHost() + ", and the network is refused to a day that"
                            + " might submit answers. To allow it, set network = allow in " + Settings.FILE + ".");
        }

        @Override
        public void connectFailed(URI uri, SocketAddress address, IOException failure) {
            // Nothing connects.
        }
    }
}
