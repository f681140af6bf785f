#include "server/cli/cli.hpp"

int main(int argc, char** argv) { return halfbound::cli::main(argc, argv); }
