package dev.tinsel.runner.source.methods;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.core.loading.PluginLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StaticStateTest {
    enum Direction {
        UP,
        DOWN
    }

    @SuppressWarnings("ImmutableEnumChecker")
    enum Tally {
        ONE;

        int count;
    }

    static class Constants {
        static final String WORD = String.valueOf(1);
        final List<Integer> own = new ArrayList<>();

        int turn(Direction direction) {
            assert own.isEmpty();
            return switch (direction) {
                case UP -> 1;
                case DOWN -> WORD.length();
            };
        }
    }

    static class Memo {
        static final int[] SEEN = new int[1];

        static int first() {
            return SEEN[0];
        }
    }

    static class Heir extends Memo {}

    static class ByLambda {
        final IntSupplier helper = Memo::first;
    }

    static class ByEnum {
        int next() {
            return Tally.ONE.count++;
        }
    }

    static class ByProperty {
        void keep() {
            System.setProperty("kept", "1");
        }
    }

    @ParameterizedTest
    @CsvSource({"Constants, true", "Memo, false", "Heir, false", "ByLambda, false", "ByEnum, false", "ByProperty, false"
    })
    void onlyConstantsLeaveNothingForTheNextPart(String name, boolean absent) {
        try (PluginLoader loader = new PluginLoader(List.of("target/test-classes"), List.of(), List.of())) {
            assertThat(StaticState.isAbsent(loader, getClass().getName() + "$" + name))
                    .isEqualTo(absent);
        }
    }
}
