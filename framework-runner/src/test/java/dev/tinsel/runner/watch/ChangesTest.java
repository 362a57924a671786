package dev.tinsel.runner.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tinsel.runner.support.base.UserError;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ChangesTest {
    private final AtomicInteger version = new AtomicInteger();

    @Test
    void aChangeRunsItsActionsOnceAndAlsoThoseThatComeLate() throws Exception {
        AtomicInteger actions = new AtomicInteger();
        try (Changes changes = new Changes()) {
            changes.watch(version::toString, Changes.SAVED);
            changes.onChange(actions::incrementAndGet);
            assertThat(changes.isChanged()).isFalse();

            version.incrementAndGet();
            changes.await();
            changes.onChange(actions::incrementAndGet);

            assertThat(changes.isChanged()).isTrue();
            assertThat(actions).hasValue(2);
        }
    }

    @Test
    void theWaitEndsOnlyOnceTheFilesAreStill() throws Exception {
        try (Changes changes = new Changes()) {
            changes.watch(() -> "" + Math.min(version.incrementAndGet(), 10), Changes.SAVED);
            changes.await();
        }
        assertThat(version).hasValueGreaterThan(10);
    }

    @Test
    void aFaultInThePollingEndsTheWaitAndTheRound() throws Exception {
        try (Changes changes = new Changes()) {
            changes.watch(() -> "" + 0 / (1 - version.getAndIncrement()), Changes.SAVED);

            assertThatThrownBy(changes::await).hasCauseInstanceOf(ArithmeticException.class);
            assertThat(changes.isChanged()).isTrue();
        }
    }

    @Test
    void aFolderThatCannotBeReadIsAStateLikeAnyOther() throws Exception {
        try (Changes changes = new Changes()) {
            changes.watch(
                    () -> {
                        if (version.getAndIncrement() == 0) {
                            throw new UserError("Cannot list it.");
                        }
                        return "listed";
                    },
                    Changes.SAVED);
            changes.await();

            assertThat(changes.isChanged()).isTrue();
        }
    }
}
