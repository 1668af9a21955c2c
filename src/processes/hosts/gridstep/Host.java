package gridstep;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import javax.tools.ToolProvider;

/**
 * Carries requests and answers between gridstep and {@link Run}. worker.rs has the protocol.
 * Like the classes beside it, this keeps to Java 8.
 */
public final class Host {
    private static final String CONTROL = "gridstep.control";
    private static final byte[] NOTHING = {};

    private final OutputStream answers = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    private Classes classes = new Classes("");

    private Host() {}

    public static void main(String[] arguments) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Host host = new Host();
        host.send(0, NOTHING, NOTHING, -1);
        for (String request; (request = requests.readLine()) != null; ) {
            String[] fields = request.split("\t", -1);
            if (fields[0].equals("load")) {
                host.compile(fields[1] + "/" + fields[2]);
            } else {
                host.runBatch(Files.readAllBytes(Paths.get(System.getenv("GRIDSTEP_BATCH"))), fields[1], fields[2], fields[3]);
            }
        }
    }

    /** A compiler that has run before takes a fraction of the time of a new one. */
    private void compile(String argumentFile) throws IOException {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, log, log, "@" + argumentFile);
        send(status, NOTHING, log.toByteArray(), -1);
    }

    private void runBatch(byte[] batch, String folder, String mainClass, String flags) throws Exception {
        if (!classes.folder.equals(folder)) {
            classes = new Classes(folder);
        }
        for (int at = 0; at < batch.length; ) {
            int[] lengths = {0, 0};
            for (int field = 0; field < lengths.length; field++, at++) {
                for (; batch[at] >= '0'; at++) {
                    lengths[field] = 10 * lengths[field] + batch[at] - '0';
                }
            }
            byte[] input = Arrays.copyOfRange(batch, at, at + lengths[0]);
            if (lengths[1] > 0) {
                System.setProperty(CONTROL, new String(batch, at + lengths[0], lengths[1], StandardCharsets.UTF_8));
            } else {
                System.clearProperty(CONTROL);
            }
            at += lengths[0] + lengths[1];
            if (flags.contains("r")) {
                Files.write(Paths.get("input.txt"), input);
            }
            Run run = new Run(input, flags.contains("m") && !flags.contains("r"));
            run.start(classes.load(mainClass));
            send(run.status(), run.stdout.toByteArray(), run.stderr.toByteArray(), run.countRead());
        }
    }

    private void send(int status, byte[] stdout, byte[] stderr, int read) throws IOException {
        StringBuilder header = new StringBuilder().append(status).append(' ').append(stdout.length);
        header.append(' ').append(stderr.length).append(' ').append(read).append('\n');
        answers.write(header.toString().getBytes(StandardCharsets.US_ASCII));
        answers.write(stdout);
        answers.write(stderr);
        answers.flush();
    }
}
