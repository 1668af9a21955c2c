interface Main {
    String TABLE = """
        23444432
        34666643
        46888864
        46888864
        46888864
        46888864
        34666643
        23444432
        """;
    static void main(String[] a) throws Exception {
        byte[] b = System.in.readAllBytes();
        System.out.write(TABLE.charAt((b[1]-49)*9+b[0]-97));
        System.out.flush();
        Runtime.getRuntime().halt(0);
    }
}
