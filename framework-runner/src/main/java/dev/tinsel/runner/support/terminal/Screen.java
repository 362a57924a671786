package dev.tinsel.runner.support.terminal;

import dev.tinsel.runner.support.base.Daemons;
import java.io.File;
import java.io.IOError;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.Signals;

/**
 * The whole terminal, drawn again in place by a thread that also reads single keys. Ctrl-C interrupts the thread that
 * has opened it, which then closes it.
 */
public final class Screen implements AutoCloseable {
    /** What a screen shows. While it is open, that gets all that is said on the {@link Terminal}. */
    public interface Content extends Terminal.Listener {
        /** Returns lines that fit a size. */
        List<Line> draw(int columns, int rows);

        /** Handles a key: a character, or one of the constants of {@link Screen}. */
        void press(int key);
    }

    public static final int ESCAPE = 27;
    public static final int UP = -10;
    public static final int DOWN = -11;
    public static final int PAGE_UP = -12;
    public static final int PAGE_DOWN = -13;
    public static final int HOME = -14;
    public static final int END = -15;

    private static final int CTRL_L = 12;
    private static final int CTRL_Z = 26;
    private static final long FRAME_MILLIS = 50;
    private static final Size USUAL_SIZE = Size.of(80, 24);

    private final Terminal terminal;
    private final org.jline.terminal.Terminal device;
    private final Content content;
    private final Attributes usualSettings;
    private final Display display;
    private final Thread owner = Thread.currentThread();
    private final Map<String, Object> usualHandlers = new HashMap<>();
    private boolean showing;
    private volatile boolean closed;

    private Screen(Terminal terminal, org.jline.terminal.Terminal device, Content content) {
        this.terminal = terminal;
        this.device = device;
        this.content = content;
        this.usualSettings = device.getAttributes();
        this.display = new Display(device, true);
    }

    /** Returns nothing unless all three standard streams lead to a known kind of terminal that can place its cursor. */
    public static Optional<Screen> open(Terminal terminal, Content content) {
        try {
            TerminalBuilder builder = deviceBuilder();
            String type = builder.computeType();
            if (type != null) {
                // This throws for an unknown kind, where building would print a stack trace and go on with a guess.
                InfoCmp.getInfoCmp(type);
            }
            org.jline.terminal.Terminal device = builder.build();
            if (device.getStringCapability(Capability.cursor_address) == null) {
                device.close();
                return Optional.empty();
            }
            Screen screen = new Screen(terminal, device, content);
            screen.start();
            return Optional.of(screen);
        } catch (IOException | IllegalStateException noTerminal) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    /** What this builds is the process's own terminal. Without one, building throws. */
    static TerminalBuilder deviceBuilder() {
        return TerminalBuilder.builder()
                .system(true)
                .dumb(false)
                .nativeSignals(false)
                .graphemeCluster(false);
    }

    @Override
    public void close() {
        // JLine cannot set the terminal back on an interrupted thread.
        boolean interrupted = Thread.interrupted();
        closed = true;
        try (device) {
            leave();
        } catch (IOException | IOError hungUp) {
            // There is no terminal left to restore.
        } finally {
            usualHandlers.forEach(Signals::unregister);
            terminal.divert(null);
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void start() {
        terminal.divert(content);
        // At a signal, the JVM's shutdown would have JLine close the terminal before the screen is left.
        Map<String, Runnable> handlers = Map.of("INT", owner::interrupt, "TERM", owner::interrupt, "CONT", this::enter);
        handlers.forEach((signal, handler) -> usualHandlers.put(signal, Signals.register(signal, handler)));
        // In a Windows console, Ctrl-C comes as a key.
        device.handle(org.jline.terminal.Terminal.Signal.INT, signal -> owner.interrupt());
        enter();
        Daemons.start("screen", this::run);
    }

    private void run() {
        try {
            KeyReader keys = new KeyReader(device.reader()::read);
            while (!closed) {
                draw();
                for (int key : keys.next(FRAME_MILLIS)) {
                    switch (key) {
                        case CTRL_L -> forgetWhatIsShown();
                        case CTRL_Z -> suspend();
                        default -> content.press(key);
                    }
                }
            }
        } catch (IOException | IOError hungUp) {
            // Nobody can see the screen any more.
        } catch (IllegalStateException e) {
            // JLine throws this if the screen was closed between two reads.
            if (!closed) {
                throw e;
            }
        } finally {
            if (!closed) {
                owner.interrupt();
            }
        }
    }

    private synchronized void forgetWhatIsShown() {
        display.clear();
    }

    private synchronized void draw() {
        if (!showing) {
            return;
        }
        Size size = device.getSize();
        size = size.getColumns() > 0 && size.getRows() > 0 ? size : USUAL_SIZE;
        if (size.getColumns() != display.getColumns() || size.getRows() != display.getRows()) {
            display.clear();
            display.resize(size);
        }
        List<AttributedString> rows = new ArrayList<>();
        for (Line line : content.draw(size.getColumns(), size.getRows())) {
            rows.add(AttributedString.fromAnsi(terminal.painted(line.pieces())));
        }
        display.update(rows, 0);
    }

    /** A shell changes the terminal's settings while the process is stopped, so this also follows each resumption. */
    private synchronized void enter() {
        if (closed) {
            return;
        }
        device.enterRawMode();
        Attributes raw = device.getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, true);
        raw.setControlChar(Attributes.ControlChar.VINTR, usualSettings.getControlChar(Attributes.ControlChar.VINTR));
        raw.setControlChar(Attributes.ControlChar.VSUSP, 0);
        device.setAttributes(raw);
        if (!showing) {
            device.puts(Capability.enter_ca_mode);
        }
        device.puts(Capability.cursor_invisible);
        device.writer().print(KeyReader.MARK_PASTES);
        display.clear();
        showing = true;
    }

    private synchronized void leave() {
        showing = false;
        device.puts(Capability.clear_screen);
        device.puts(Capability.exit_ca_mode);
        device.puts(Capability.cursor_normal);
        device.writer().print(KeyReader.STOP_MARKING_PASTES);
        device.flush();
        device.setAttributes(usualSettings);
    }

    /** Ctrl-Z comes as a key, so that the terminal is restored before the job stops. Java cannot signal it, so a shell does. */
    private void suspend() throws IOException {
        if (File.separatorChar == '/') {
            leave();
            new ProcessBuilder("/bin/sh", "-c", "kill -s TSTP 0")
                    .start()
                    .onExit()
                    .join();
            enter();
        }
    }
}
