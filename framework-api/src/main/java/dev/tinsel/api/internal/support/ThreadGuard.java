package dev.tinsel.api.internal.support;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.stream.Stream;

/**
 * Refuses calls of a search's {@code next} from other threads, which would corrupt its tables. Threads that take turns
 * are allowed: those that synchronize on {@code next}, and those of a parallel stream's {@code forEachOrdered}.
 */
public final class ThreadGuard {
    private final Thread owner = Thread.currentThread();
    private boolean streamIsOrdered;

    /**
     * Checks the thread that calls {@code next}.
     *
     * @throws IllegalStateException if it is not the one that made this guard, and is not known to take turns
     */
    public void check(Object next) {
        if (Thread.currentThread() != owner) {
            checkTurns(next);
        }
    }

    private void checkTurns(Object next) {
        if (streamIsOrdered || Thread.holdsLock(next)) {
            return;
        }
        // A trial shows which class of task this JDK runs forEachOrdered in.
        List<Class<?>> inTrial = new ArrayList<>();
        Stream.of(0).parallel().forEachOrdered(unused -> inTrial.addAll(tasksOnStack()));
        if (inTrial.isEmpty() || !tasksOnStack().contains(inTrial.get(0))) {
            throw new IllegalStateException("A graph called next from another thread than the search's, as a parallel"
                    + " stream does. Use a sequential stream or forEachOrdered, or collect the states first.");
        }
        streamIsOrdered = true;
    }

    /** Returns the classes of the fork-join tasks that this thread is running, the innermost first. */
    private static List<Class<?>> tasksOnStack() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.<Class<?>>map(StackWalker.StackFrame::getDeclaringClass)
                        .filter(ForkJoinTask.class::isAssignableFrom)
                        .toList());
    }
}
