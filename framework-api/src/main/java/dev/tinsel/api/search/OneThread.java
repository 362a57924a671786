package dev.tinsel.api.search;

/** Keeps other threads out of a search's {@code next}, whose tables they would corrupt. */
final class OneThread {
    private final Thread owner = Thread.currentThread();
    private boolean streamIsOrdered;

    /** Refuses a call of {@code next} from another thread than made this, unless the threads are seen to take turns. */
    void check(Object next) {
        if (Thread.currentThread() != owner) {
            checkTurns(next);
        }
    }

    private void checkTurns(Object next) {
        if (streamIsOrdered || Thread.holdsLock(next)) {
            return;
        }
        if (!StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(frame -> frame.getClassName().endsWith("$ForEachOrderedTask")))) {
            throw new IllegalStateException("A graph called next from another thread than the search's, as a parallel"
                    + " stream does. Use a sequential stream or forEachOrdered, or collect the states first.");
        }
        streamIsOrdered = true;
    }
}
