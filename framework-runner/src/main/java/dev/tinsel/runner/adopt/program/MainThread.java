package dev.tinsel.runner.adopt.program;

import dev.tinsel.runner.source.methods.Reflection;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a program as {@code java} does: until it exits, or its last thread that is no daemon has ended. */
final class MainThread extends ThreadGroup {
    private static final long STACK_BYTES = 256L << 20;
    private static final long LOOK_MILLIS = 5;

    private final AtomicReference<@Nullable Throwable> ending = new AtomicReference<>();
    private volatile @Nullable Object returned;

    private MainThread() {
        super("program");
    }

    static @Nullable Object run(Supplier<@Nullable Object> program) {
        MainThread group = new MainThread();
        Thread main = new Thread(group, () -> group.returned = program.get(), "main", STACK_BYTES);
        main.setDaemon(false);
        main.start();
        try {
            for (Thread busy = main; busy != null && group.ending.get() == null; busy = group.busy()) {
                busy.join(LOOK_MILLIS);
            }
        } catch (InterruptedException e) {
            group.interrupt();
            throw new CancellationException("Interrupted while waiting for a program");
        }
        Throwable ending = group.ending.get();
        if (ending != null) {
            group.interrupt();
            throw Reflection.unchecked(ending);
        }
        return group.returned;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        ending.compareAndSet(null, thrown);
    }

    private @Nullable Thread busy() {
        Thread[] threads = new Thread[2 * activeCount() + 8];
        for (int i = enumerate(threads) - 1; i >= 0; i--) {
            if (!threads[i].isDaemon()) {
                return threads[i];
            }
        }
        return null;
    }
}
