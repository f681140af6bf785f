#pragma once

namespace halfbound {
class Chronicler;
}

namespace halfbound::increments {

const Chronicler& chronicler();

}  // namespace halfbound::increments
