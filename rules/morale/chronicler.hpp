#pragma once

namespace halfbound {
class Chronicler;
}

namespace halfbound::morale {

const Chronicler& chronicler();

}  // namespace halfbound::morale
