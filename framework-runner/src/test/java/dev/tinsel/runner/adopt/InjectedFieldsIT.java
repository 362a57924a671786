package dev.tinsel.runner.adopt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InProject;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Days whose fields Spring would fill. A few classes stand in for Spring. */
class InjectedFieldsIT extends InProject {
    private static final String IO = "org/springframework/core/io/";
    private static final String KEPT = "import java.lang.annotation.*; @Retention(RetentionPolicy.RUNTIME) ";

    @BeforeEach
    void writeSpring() throws IOException {
        java("src/Autowired", KEPT + "@interface Autowired {}");
        java("src/Value", KEPT + "public @interface Value { String value(); }");
        java("src/" + IO + "Resource", "public record Resource(Path path, DefaultResourceLoader loader) {}");
        java("src/" + IO + "DefaultResourceLoader", """
                public class DefaultResourceLoader {
                    public Resource getResource(String location) { return new Resource(Path.of(location), this); }
                }""");
        solutions("Day{day}@2020");
    }

    @Test
    void aResourceAndTheServicesOfServicesAreFilledAndNothingIsGuessed() throws Exception {
        java("src/Day1", """
                class Day1 {
                    @Autowired private Lines lines;
                    @Autowired private String unknown;
                    int part1() throws Exception { return lines.source.read().size(); }
                    String part2() throws Exception { return lines.source.read().get(0) + unknown; }
                }
                class Lines { final Source source; Lines(Source source) { this.source = source; } }
                class Source {
                    @Value("in/1.txt") private org.springframework.core.io.Resource input;
                    List<String> read() throws Exception { return Files.readAllLines(input.path()); }
                }""");

        assertThat(run().answers()).containsExactly("2", "20null");
        assertThat(run("--input", "other.txt").answers()).containsExactly("1", "300null");
    }
}
