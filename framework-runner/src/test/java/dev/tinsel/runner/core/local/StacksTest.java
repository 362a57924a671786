package dev.tinsel.runner.core.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class StacksTest {
    private final Semaphore arrived = new Semaphore(0);
    private final Semaphore released = new Semaphore(0);

    private void descend(int depth) {
        if (depth > 0) {
            descend(depth - 1);
        } else {
            arrived.release();
            released.acquireUninterruptibly();
        }
    }

    @Test
    void ofADeepStackOnlyTheInnermostFramesAreRead() throws InterruptedException {
        Thread deep = new Thread(() -> descend(2000));
        deep.start();
        arrived.acquire();
        try {
            assertThat(Stacks.of(deep))
                    .hasSize(256)
                    .anyMatch(frame -> frame.getMethodName().equals("descend"));
            assertThat(Stacks.ofAllThreads()).allMatch(thread -> thread.getStackTrace().length <= 256);
        } finally {
            released.release();
            deep.join();
        }
        assertThat(Stacks.of(deep)).isEmpty();
    }
}
