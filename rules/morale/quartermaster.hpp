#pragma once

namespace halfbound {
class Quartermaster;
}

namespace halfbound::morale {

const Quartermaster& quartermaster();

}  // namespace halfbound::morale
