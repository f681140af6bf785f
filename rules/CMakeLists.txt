halfbound_precompile(
  halfbound_rule_headers
  LIBRARIES halfbound_proto fmt::fmt
  HEADERS algorithm cmath functional map memory optional set span fmt/format.h
          halfbound/v1/play.pb.h halfbound/v1/record.pb.h)

halfbound_folder(core core halfbound_proto Boost::headers fmt::fmt ICU::uc ICU::i18n
                 PkgConfig::sodium)
halfbound_folder(scenario scenario halfbound_core PkgConfig::yaml)
halfbound_folder(morale morale halfbound_core halfbound_scenario)
halfbound_folder(stress stress halfbound_core)
halfbound_folder(increments increments halfbound_core halfbound_scenario halfbound_stress)
halfbound_folder(players players halfbound_core)
halfbound_embed(halfbound_players network_files "${CMAKE_CURRENT_SOURCE_DIR}/players/networks")
halfbound_folder(morale_players players/morale halfbound_players halfbound_morale)
halfbound_folder(increments_players players/increments halfbound_players halfbound_increments)

# The register of rule sets, and the shipped scenarios.
halfbound_folder(rules . halfbound_morale_players halfbound_increments_players)
halfbound_embed(halfbound_rules shipped_scenario_files "${PROJECT_SOURCE_DIR}/shipped/scenarios")

halfbound_folder(analysis analysis halfbound_rules)
halfbound_folder(roster roster halfbound_rules)
halfbound_folder(generator generator halfbound_rules)
halfbound_folder(campaign campaign halfbound_generator)
halfbound_embed(halfbound_campaign shipped_campaign_files "${PROJECT_SOURCE_DIR}/shipped/campaigns")
