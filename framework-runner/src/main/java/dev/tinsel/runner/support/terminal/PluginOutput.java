package dev.tinsel.runner.support.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/** Passes what plugins print on to standard error, up to a cap for each plugin. A screen gets it all. */
public final class PluginOutput extends OutputStream {
    /**
     * Stands between the prints of two plugins. A worker's prints may arrive later than its replies, so only they can
     * show where a plugin's end. Unicode keeps this character out of all text.
     */
    public static final String NEXT_PLUGIN = "\uFDD0";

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

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        for (int done = 0; done < length; ) {
            int count = Math.min(length - done, pending.remaining());
            pending.put(bytes, offset + done, count).flip();
            CharBuffer text = CharBuffer.allocate(pending.capacity());
            decoder.decode(pending, text, false);
            pending.compact();
            done += count;
            String[] byPlugin = text.flip().toString().split(NEXT_PLUGIN, -1);
            for (int i = 0; i < byPlugin.length; i++) {
                passed = i == 0 ? passed : 0;
                pass(byPlugin[i]);
            }
        }
    }

    private void pass(String text) {
        if (text.isEmpty() || isCut()) {
            return;
        }
        terminal.relay(text);
        passed += terminal.isDiverted() ? 0 : text.length();
        if (isCut()) {
            terminal.note("[The rest of this plugin's output is cut; --verbose shows all of it.]");
        }
    }

    private boolean isCut() {
        return capped && passed >= CAP;
    }
}
