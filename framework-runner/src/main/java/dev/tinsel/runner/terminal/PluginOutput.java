package dev.tinsel.runner.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/** Passes what plugins print on to standard error, up to a cap for each plugin. A screen gets it all. */
public final class PluginOutput extends OutputStream {
    private static final int CAP = 64 * 1024;

    private final Terminal terminal;
    private final CharsetDecoder decoder = UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private final ByteBuffer pending = ByteBuffer.allocate(8192);
    private boolean capped = true;
    private long passed;

    public PluginOutput(Terminal terminal) {
        this.terminal = terminal;
    }

    public synchronized void setCapped(boolean on) {
        capped = on;
    }

    /** Starts counting afresh, for the next plugin. */
    public synchronized void resetCap() {
        passed = 0;
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        for (int done = 0; done < length && !(capped && passed >= CAP); ) {
            int count = Math.min(length - done, pending.remaining());
            pending.put(bytes, offset + done, count).flip();
            CharBuffer text = CharBuffer.allocate(pending.capacity());
            decoder.decode(pending, text, false);
            pending.compact();
            terminal.relay(text.flip().toString());
            done += count;
            passed += terminal.isDiverted() ? 0 : count;
            if (capped && passed >= CAP) {
                terminal.note("[The rest of this plugin's output is cut; --verbose shows all of it.]");
            }
        }
    }
}
