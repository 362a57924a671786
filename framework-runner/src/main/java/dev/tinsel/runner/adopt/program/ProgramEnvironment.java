package dev.tinsel.runner.adopt.program;

import dev.tinsel.runner.adopt.recipe.Place;
import dev.tinsel.runner.adopt.recipe.Recipe;
import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.host.PluginException;
import dev.tinsel.runner.source.methods.EntryPoint;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a program meets in place of the JVM's own: its files, standard input and output, and a network that refuses. */
final class ProgramEnvironment {
    final Transcript transcript;
    final ReadLog reads;

    private final Recipe recipe;
    private final Path scratch;
    private volatile @Nullable ProgramFiles files;
    private byte[] input = new byte[0];
    private InputStream standardInput = InputStream.nullInputStream();
    private String directory = "";
    private boolean observed;

    /** @param echoes whether the user sees what the day prints */
    ProgramEnvironment(Recipe recipe, Path scratch, boolean echoes) {
        transcript = new Transcript(echoes);
        reads = new ReadLog(transcript::currentLine, recipe.isChosen());
        this.recipe = recipe;
        this.scratch = scratch;
    }

    /** Undoes the day's changes to its files, and puts an input in the place of its own. */
    void startInput(byte[] saved) {
        input = saved;
        files = Guard.unguarded(() -> new ProgramFiles(scratch, recipe, saved, reads));
        observed = Guard.protect(files(), recipe, scratch);
        if (!observed && recipe.isChosen()) {
            throw new PluginException(
                    "Tinsel runs an entry that it chose only under its guard, which does not work with"
                            + " --in-process or on a JDK that it does not know. Name the entry in the solutions setting: "
                            + recipe.choice().notation());
        }
    }

    /** Forgets what was printed, and starts standard input again. */
    void startPart(int part) {
        Place place = recipe.choice().nearest(part).place();
        directory = place.directory();
        files().workIn(Path.of(directory));
        transcript.clear();
        reads.restartLines();
        List<String> typed = place.typed();
        standardInput = typed.isEmpty() ? new NotedInput(hasNoInput() ? new byte[0] : input) : new TypedLines(typed);
    }

    /** Tells whether Tinsel knows of no input, so that the day has only the file that it opens by itself. */
    boolean hasNoInput() {
        return recipe.isStandIn(input);
    }

    /** Throws if such a day has looked for a file and found none. */
    void requireOwnFile() {
        if (hasNoInput()
                && files().dataFiles().isEmpty()
                && !files().missedFile().isEmpty()) {
            throw new PluginException(Failure.of(
                    Failure.Kind.NO_INPUT, "There is no input: it looked for " + files().missedFile() + "."));
        }
    }

    ProgramFiles files() {
        return Objects.requireNonNull(files);
    }

    /** Tells whether the hooks work, so that {@link #reads} has all that the day opens. */
    boolean isObserved() {
        return observed;
    }

    /** Starts a part that is about to be called. */
    void startPart(int part, EntryPoint entry) {
        startPart(part);
        if (entry.takesInput()) {
            reads.add(ReadLog.Kind.INPUT, "");
        }
    }

    /** Runs an entry, and returns null if it ends early in a way that leaves its printed answers good. */
    @Nullable
    Object run(EntryPoint entry, Supplier<@Nullable Object> call) {
        return around(() -> {
            try {
                return call.get();
            } catch (JdkStandIns.Exit exit) {
                if (exit.status != 0 || !entry.prints()) {
                    throw new PluginException(
                            "It called System.exit, with exit status " + exit.status + ". Return or throw instead.");
                }
                return null;
            } catch (AssertionError unexpected) {
                if (!isTest(entry)) {
                    throw unexpected;
                }
                // What a test expects is no answer, and it has printed what it computed.
                return null;
            }
        });
    }

    private static boolean isTest(EntryPoint entry) {
        return Arrays.stream(entry.method().getAnnotations())
                .anyMatch(mark -> mark.annotationType().getSimpleName().equals("Test"));
    }

    <T extends @Nullable Object> T around(Supplier<T> code) {
        InputStream usualIn = System.in;
        ProxySelector usualProxies = ProxySelector.getDefault();
        String usualDirectory = System.getProperty("user.dir");
        System.setIn(standardInput);
        ProxySelector.setDefault(recipe.online() ? usualProxies : new Refusal());
        System.setProperty("user.dir", directory);
        try {
            return transcript.around(code);
        } catch (Throwable thrown) {
            requireOwnFile();
            throw thrown;
        } finally {
            System.setIn(usualIn);
            ProxySelector.setDefault(usualProxies);
            System.setProperty("user.dir", usualDirectory);
        }
    }

    /** Standard input. Reading a single byte of it is waiting for a key, and is not noted. */
    private final class NotedInput extends InputStream {
        private final ByteArrayInputStream bytes;
        private final int size;
        private boolean noted;

        NotedInput(byte[] content) {
            bytes = new ByteArrayInputStream(content);
            size = content.length;
        }

        @Override
        public int read() {
            return noting(bytes.read());
        }

        @Override
        public int read(byte[] into, int offset, int length) {
            return noting(bytes.read(into, offset, length));
        }

        @Override
        public int available() {
            return bytes.available();
        }

        private int noting(int result) {
            if (!noted && size - bytes.available() >= Math.min(2, size)) {
                noted = true;
                reads.add(ReadLog.Kind.STANDARD_INPUT, "");
            }
            return result;
        }
    }

    /** Most clients ask this before they look a name up. So it refuses sooner than the hooks do, and also without them. */
    private static final class Refusal extends ProxySelector {
        @Override
        public List<Proxy> select(URI uri) {
            throw Guard.refusal(String.valueOf(uri.getHost()));
        }

        @Override
        public void connectFailed(URI uri, SocketAddress address, IOException failure) {
            // Nothing connects.
        }
    }
}
