#pragma once

namespace halfbound {
class Quartermaster;
}

namespace halfbound::increments {

const Quartermaster& quartermaster();

}  // namespace halfbound::increments
