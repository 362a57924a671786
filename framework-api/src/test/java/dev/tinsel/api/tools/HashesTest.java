package dev.tinsel.api.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HashesTest {
    @Test
    void aHashKeepsItsLeadingZeros() {
        assertThat(Hashes.md5("a")).isEqualTo("0cc175b9c0f1b6a831c399e269772661");
        assertThat(Hashes.md5("")).isEqualTo("d41d8cd98f00b204e9800998ecf8427e");
    }

    @Test
    void threadsDoNotDisturbEachOther() {
        List<String> texts = IntStream.range(0, 20_000).mapToObj(n -> "elf" + n).toList();
        assertThat(texts.parallelStream().map(Hashes::md5).toList())
                .isEqualTo(texts.stream().map(Hashes::md5).toList());
    }
}
