package aoc;

import java.nio.file.*;
import java.util.*;

public class Day12 {
    private final List<String> lines;

    public Day12(String file) throws Exception {
        lines = Files.readAllLines(Path.of(file));
    }

    public String firstStar() {
        return lines.get(1);
    }

    public Optional<String> secondStar() {
        return Optional.empty();
    }
}
