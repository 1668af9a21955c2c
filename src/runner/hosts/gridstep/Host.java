package gridstep;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a program on input after input. Each gets a class loader of its own, so static fields start
 * afresh. Arguments: the main class, and "file" if it reads input.txt. worker.rs has the protocol.
 */
public final class Host {
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();
    private static Run current;

    private Host() {}

    /** Stands in for {@code System.exit} in the learner's code. */
    public static void exit(int status) {
        if (current == null) {
            System.exit(status);
        }
        current.end(status);
        throw new ExitCalled();
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        InputStream requests = System.in;
        OutputStream answers = new BufferedOutputStream(System.out);
        System.setErr(new PrintStream(new Discard()));
        new Run().send(answers);
        while (requests.read() >= 0) {
            byte[] batch = Files.readAllBytes(Paths.get("batch"));
            for (int at = 0; at < batch.length; ) {
                int length = 0;
                while (batch[at++] != '\n') {
                    length = 10 * length + batch[at - 1] - '0';
                }
                byte[] input = Arrays.copyOfRange(batch, at, at + length);
                at += length;
                if (arguments[1].equals("file")) {
                    Files.write(Paths.get("input.txt"), input);
                }
                current = new Run();
                current.start(arguments[0], input);
                current.send(answers);
            }
        }
    }

    private static final class Run {
        private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
        private final ByteArrayOutputStream trace = new ByteArrayOutputStream();
        private byte[] output;
        private int status;

        void start(String mainClass, byte[] input) throws IOException, ReflectiveOperationException {
            System.setIn(new ByteArrayInputStream(input));
            // Buffered as the real one is, so that what a program never flushes is lost here too.
            System.setOut(new PrintStream(new BufferedOutputStream(printed), true, "UTF-8"));
            Method main = new Loader().loadClass(mainClass).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            try {
                main.invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException | LinkageError | ExitCalled thrown) {
                Throwable error = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
                error.printStackTrace(new PrintStream(trace, true, "UTF-8"));
                end(1);
            }
        }

        /** Only the first end counts: a program may catch what {@link Host#exit} throws. */
        void end(int exitStatus) {
            if (output == null) {
                output = printed.toByteArray();
                status = exitStatus;
            }
        }

        void send(OutputStream answers) throws IOException {
            end(0);
            String header = status + " " + output.length + " " + trace.size() + "\n";
            answers.write(header.getBytes(StandardCharsets.US_ASCII));
            answers.write(output);
            trace.writeTo(answers);
            answers.flush();
        }
    }

    /** Defines the learner's classes anew, and leaves all others to the usual loader. */
    private static final class Loader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            byte[] bytes = CLASS_FILES.computeIfAbsent(name, Loader::read);
            if (bytes.length == 0) {
                return super.loadClass(name, resolve);
            }
            return defineClass(name, bytes, 0, bytes.length);
        }

        private static byte[] read(String name) {
            Path file = Paths.get("..", name.replace('.', '/') + ".class");
            try {
                return name.startsWith("gridstep.") ? new byte[0] : Files.readAllBytes(file);
            } catch (IOException notTheLearners) {
                return new byte[0];
            }
        }
    }

    private static final class ExitCalled extends Error {
        private static final long serialVersionUID = 1L;

        ExitCalled() {
            super(null, null, false, false);
        }
    }

    private static final class Discard extends OutputStream {
        @Override
        public void write(int ignored) {}
    }
}
