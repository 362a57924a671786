package dev.tinsel.runner.source.methods;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.api.Input;
import java.util.List;
import org.junit.jupiter.api.Test;

class ParameterKindTest {
    @Test
    void lastLinesOfOnlySpacesReachNoParameter() {
        var supplies = new ParameterKind.Supplies(Input.of(" a\n  \nb \n \t\n  \n"), null, null, null, null, null);

        assertThat(ParameterKind.TEXT.makeNew(supplies)).isEqualTo(" a\n  \nb ");
        assertThat(ParameterKind.LINES.makeNew(supplies)).isEqualTo(List.of(" a", "  ", "b "));
        assertThat((char[][]) ParameterKind.CHARACTERS.makeNew(supplies)).hasNumberOfRows(3);
    }
}
