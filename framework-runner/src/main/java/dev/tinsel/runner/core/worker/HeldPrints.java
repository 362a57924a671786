package dev.tinsel.runner.core.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tinsel.runner.support.terminal.PluginOutput;
import java.io.OutputStream;
import java.util.function.Consumer;

/** Holds back what one worker prints: each piece becomes an action, which shows it when its turn has come. */
final class HeldPrints extends OutputStream {
    private final PluginOutput output;
    private final Consumer<Runnable> actions;
    private final long mostBytes;
    private long bytesOfRequest;

    HeldPrints(PluginOutput output, Consumer<Runnable> actions, boolean verbose) {
        this.output = output;
        this.actions = actions;
        this.mostBytes = verbose ? 32 << 20 : 1 << 20;
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        if (bytesOfRequest < mostBytes) {
            bytesOfRequest += length;
            String cut =
                    bytesOfRequest < mostBytes ? "" : "\n[The rest of this output is cut; one job shows more of it.]\n";
            byte[] shown = (new String(bytes, offset, length, ISO_8859_1) + cut).getBytes(ISO_8859_1);
            actions.accept(() -> output.write(shown, 0, shown.length));
        }
    }

    /** {@link WorkerPrints} calls this at the end of each request. */
    @Override
    public synchronized void flush() {
        bytesOfRequest = 0;
    }
}
