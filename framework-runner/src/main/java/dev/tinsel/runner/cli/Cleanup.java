package dev.tinsel.runner.cli;

import java.util.ArrayDeque;
import java.util.Deque;
import javax.inject.Inject;
import javax.inject.Singleton;

/** What a {@link Session} has opened so far, and must close. */
@Singleton
public final class Cleanup {
    private final Deque<Runnable> steps = new ArrayDeque<>();

    @Inject
    Cleanup() {}

    public void add(Runnable step) {
        steps.push(step);
    }

    void run() {
        while (!steps.isEmpty()) {
            steps.pop().run();
        }
    }
}
