package dev.tinsel.runner.support.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.support.base.Daemons;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The user's streams. Results go to standard output; notes, warnings and progress to standard error. */
public final class Terminal {
    /** Gets all that is said while a {@link Screen} is open. The text is not yet {@link Printable}. */
    public interface Listener {
        void printed(List<Styled> result);

        void noted(String note);

        /** A plugin has printed some text, which need not end a line. */
        void relayed(List<Styled> text);

        /** What a plugin prints from now on comes under a heading. */
        void labelled(String heading);

        /** The task that is being worked on has changed; an empty one means none. */
        void working(String task);
    }

    private static final long PROGRESS_MILLIS = 200;
    private static final int PROGRESS_WIDTH = 78;

    private final InputStream in;
    private final PrintStream out;
    private final PrintStream err;
    private final boolean colour;
    private final boolean live;
    private final int columns;
    private volatile @Nullable Listener listener;
    private String task = "";
    private String detail = "";
    private long taskStart;
    /** The length of the progress line on the screen. It is erased with spaces, since not every console has escape codes. */
    private int progressLength;

    private boolean errAtLineStart = true;
    private boolean ticking;
    private boolean showsLabels;

    /** Wraps three streams, of which standard output is no terminal. */
    public Terminal(InputStream in, PrintStream out, PrintStream err, boolean colour, boolean live) {
        this(in, out, err, colour, live, 0);
    }

    /**
     * Wraps three streams.
     *
     * @param colour whether standard output may be coloured
     * @param live whether standard error is a terminal, on which a line can be drawn again
     * @param columns the width of standard output, or 0 if it is no terminal
     */
    public Terminal(InputStream in, PrintStream out, PrintStream err, boolean colour, boolean live, int columns) {
        this.columns = columns;
        this.in = in;
        this.out = out;
        this.err = err;
        this.colour = colour;
        this.live = live;
    }

    public InputStream in() {
        return in;
    }

    public boolean isLive() {
        return live;
    }

    /** Returns the width of standard output, or 0 if it is no terminal. */
    public int columns() {
        return columns;
    }

    /** Hands all text to a listener in place of the streams, until it is called with null. */
    synchronized void divert(@Nullable Listener newListener) {
        progress("");
        listener = newListener;
    }

    boolean isDiverted() {
        return listener != null;
    }

    /** Tells whether a result could not be written: its reader has gone, or the disk is full. */
    public boolean isUnheard() {
        return out.checkError();
    }

    public void print(String line) {
        print(List.of(Style.PLAIN.of(line)));
    }

    public synchronized void print(List<Styled> line) {
        if (listener != null) {
            listener.printed(line);
            return;
        }
        endLine();
        out.println(painted(line));
        out.flush();
    }

    /** Returns the text with the escape codes of its styles, where there is colour. */
    String painted(List<Styled> line) {
        StringBuilder text = new StringBuilder();
        for (Styled piece : line) {
            text.append(painted(piece.style(), Printable.text(piece.text())));
        }
        return text.toString();
    }

    private String painted(Style style, String safeText) {
        return colour && style != Style.PLAIN ? "\033[" + style.code + "m" + safeText + "\033[0m" : safeText;
    }

    public synchronized void note(String line) {
        if (listener != null) {
            listener.noted(line);
            return;
        }
        endLine();
        write(line + "\n");
    }

    public void warn(String message) {
        note("warning: " + message);
    }

    /** From now on, says which call has printed what. That is for a watch, where many print one after another. */
    public synchronized void showLabels() {
        showsLabels = true;
    }

    /** Names the call whose prints follow. */
    synchronized void label(String call) {
        String heading = "Output of " + call;
        if (listener != null) {
            listener.labelled(heading);
        } else if (showsLabels) {
            note(heading + ":");
        }
    }

    /** Passes on what a plugin prints, which need not end a line. On a terminal it may write its own line again. */
    synchronized void relay(List<Styled> printed) {
        if (listener != null) {
            listener.relayed(printed);
            return;
        }
        eraseProgress();
        StringBuilder safe = new StringBuilder();
        for (Styled piece : printed) {
            String text = piece.text().replace("\r\n", "\n");
            safe.append(painted(piece.style(), live ? Printable.rewritable(text) : Printable.text(text)));
            errAtLineStart = text.endsWith("\n");
        }
        err.print(safe);
        err.flush();
    }

    /** Asks a question that only "y" or "yes" answers with yes. */
    public boolean confirm(String question) {
        return ask(question + " [y/N]").matches("(?i)y|yes");
    }

    /** Returns the line that the user answers with, as {@link #readLine} does. */
    public String ask(String question) {
        prompt(question);
        return readLine();
    }

    synchronized void prompt(String question) {
        progress("");
        write(question + " ");
    }

    /** Returns the next line of standard input, or nothing if that has ended. What follows it stays unread. */
    public String readLine() {
        ByteArrayOutputStream reply = new ByteArrayOutputStream();
        try {
            int next = in.read();
            for (; next >= 0 && next != '\n'; next = in.read()) {
                reply.write(next);
            }
            synchronized (this) {
                errAtLineStart |= live && next >= 0;
            }
            return reply.toString(UTF_8).strip();
        } catch (IOException e) {
            return "";
        }
    }

    /** Says what is being worked on, which shows on a terminal if it takes long. An empty task ends it. */
    public synchronized void progress(String newTask) {
        if (listener != null) {
            listener.working(newTask);
            return;
        }
        task = newTask;
        detail = "";
        taskStart = System.nanoTime();
        if (newTask.isEmpty()) {
            eraseProgress();
        } else if (progressLength > 0) {
            drawProgress();
        } else if (live && !ticking) {
            ticking = true;
            Daemons.start("progress", this::tick);
        }
    }

    /** Says how far the task has come, in place of its seconds. */
    public synchronized void progressDetail(String newDetail) {
        detail = newDetail;
    }

    private void tick() {
        try {
            while (true) {
                Thread.sleep(PROGRESS_MILLIS);
                drawProgress();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void drawProgress() {
        if (!task.isEmpty() && errAtLineStart) {
            String text = Printable.line(task);
            long seconds = (System.nanoTime() - taskStart) / 1_000_000_000;
            String tail = " ..." + (!detail.isEmpty() ? " " + detail : seconds > 0 ? " " + seconds + " s" : "");
            int width = columns == 0 ? PROGRESS_WIDTH : columns - 2;
            String line = text.substring(0, Math.max(0, Math.min(text.length(), width - tail.length()))) + tail;
            line = line.substring(0, Math.min(line.length(), width));
            err.print("\r" + line + " ".repeat(Math.max(0, progressLength - line.length())));
            err.flush();
            progressLength = line.length();
        }
    }

    synchronized void endLine() {
        eraseProgress();
        if (!errAtLineStart) {
            write("\n");
        }
    }

    private void write(String text) {
        eraseProgress();
        err.print(Printable.text(text.replace("\r\n", "\n")));
        err.flush();
        errAtLineStart = text.endsWith("\n");
    }

    private void eraseProgress() {
        if (progressLength > 0) {
            err.print("\r" + " ".repeat(progressLength) + "\r");
            err.flush();
            progressLength = 0;
        }
    }
}
