fn main() {
    guess_the_price::start();
}
