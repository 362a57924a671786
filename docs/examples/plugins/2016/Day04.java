import dev.tinsel.api.Input;
import dev.tinsel.api.tools.Counter;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The most common letters of a text, with ties in alphabetical order. */
class Day04 {
    record Room(String name, int sector, String checksum) {
        boolean isReal() {
            return Counter.of(name.replace("-", "")).mostCommon(Comparator.naturalOrder()).stream()
                    .limit(5)
                    .map(String::valueOf)
                    .collect(Collectors.joining())
                    .equals(checksum);
        }

        String decrypted() {
            return name.chars()
                    .mapToObj(letter -> letter == '-' ? " " : Character.toString('a' + (letter - 'a' + sector) % 26))
                    .collect(Collectors.joining());
        }
    }

    private final List<Room> rooms;

    Day04(Input input) {
        rooms = input.linesAs(Room.class, "{}-{}[{}]").stream()
                .filter(Room::isReal)
                .toList();
    }

    long part1() {
        return rooms.stream().mapToLong(Room::sector).sum();
    }

    Optional<Integer> part2() {
        return rooms.stream()
                .filter(room -> room.decrypted().contains("northpole"))
                .map(Room::sector)
                .findFirst();
    }
}
