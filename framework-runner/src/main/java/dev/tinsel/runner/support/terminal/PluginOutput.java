package dev.tinsel.runner.support.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Passes what plugins print on to standard error, up to a cap for each plugin. A screen gets it all. */
public final class PluginOutput extends OutputStream {
    /**
     * Stands between the prints of two plugins. A worker's prints may arrive later than its replies, so only they can
     * show where a plugin's end. Unicode keeps this character out of all text.
     */
    public static final String NEXT_PLUGIN = "\uFDD0";

    /** Follows all that a worker has printed for one request. It is not shown. */
    public static final String END_OF_REQUEST = "\uFDD2";

    /** Starts a line that says what prints next. It travels with the prints for the same reason. */
    private static final char LABEL = '\uFDD1';

    private static final int LONGEST_LABEL = 1000;
    private static final int CAP = 64 * 1024;

    private final Terminal terminal;
    private final CharsetDecoder decoder = UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private final ByteBuffer pending = ByteBuffer.allocate(8192);
    private boolean capped = true;
    private long passed;

    /** The label that is being read, if one is. */
    private @Nullable StringBuilder unfinishedLabel;

    /** Shown before the next text, so that a call which prints nothing gets no label. */
    private @Nullable String label;

    private @Nullable PrintedColours colours;

    public PluginOutput(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Returns what to write before some prints, so that they are shown under a label. */
    public static byte[] labelled(String label) {
        return (LABEL + Printable.line(label) + "\n").getBytes(UTF_8);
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
            read(text.flip().toString().replace(END_OF_REQUEST, ""));
        }
    }

    private void read(String text) {
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (unfinishedLabel != null) {
                if (c == '\n' || unfinishedLabel.length() == LONGEST_LABEL) {
                    label = unfinishedLabel.toString();
                    unfinishedLabel = null;
                } else {
                    unfinishedLabel.append(c);
                }
                start = i + 1;
            } else if (c == LABEL || c == NEXT_PLUGIN.charAt(0)) {
                pass(text.substring(start, i));
                start = i + 1;
                colours = null;
                label = null;
                unfinishedLabel = c == LABEL ? new StringBuilder() : null;
                passed = c == LABEL ? passed : 0;
            }
        }
        pass(text.substring(start));
    }

    private void pass(String text) {
        if (text.isEmpty() || isCut()) {
            return;
        }
        if (label != null) {
            terminal.label(label);
            label = null;
        }
        if (colours == null && terminal.isLive() && text.indexOf('\033') >= 0) {
            colours = new PrintedColours();
        }
        terminal.relay(colours == null ? List.of(Style.PLAIN.of(text)) : colours.split(text));
        passed += terminal.isDiverted() ? 0 : text.length();
        if (isCut()) {
            terminal.note("[The rest of this plugin's output is cut; --verbose shows all of it.]");
        }
    }

    private boolean isCut() {
        return capped && passed >= CAP;
    }
}
