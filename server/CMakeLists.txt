# From the lowest folder to the highest. Each may include only the folders that it is linked to.
halfbound_folder(net net Boost::headers Boost::url Threads::Threads spdlog::spdlog)
halfbound_precompile(
  halfbound_server_headers
  LIBRARIES halfbound_proto Boost::headers Threads::Threads spdlog::spdlog
  HEADERS utility algorithm filesystem map set span boost/asio/co_spawn.hpp boost/asio/io_context.hpp
          boost/asio/steady_timer.hpp boost/asio/thread_pool.hpp boost/asio/use_awaitable.hpp
          fmt/chrono.h spdlog/spdlog.h halfbound/v1/protocol.pb.h halfbound/v1/record_file.pb.h)
halfbound_folder(base base halfbound_core halfbound_persistence Boost::headers Threads::Threads)
halfbound_folder(store store halfbound_base spdlog::spdlog)
halfbound_folder(accounts accounts halfbound_store)
halfbound_folder(notify notify halfbound_accounts halfbound_net CURL::libcurl OpenSSL::Crypto
                 nlohmann_json::nlohmann_json)
halfbound_folder(simulator simulator halfbound_base halfbound_campaign)
halfbound_folder(records records halfbound_accounts halfbound_rules)
halfbound_folder(pictures pictures halfbound_records)
halfbound_folder(library library halfbound_pictures)
halfbound_folder(edits games/edits halfbound_pictures)
halfbound_folder(games games halfbound_edits halfbound_library halfbound_analysis)
halfbound_folder(archive archive halfbound_games)
halfbound_folder(campaigns campaigns halfbound_archive halfbound_campaign)
halfbound_folder(tables tables halfbound_campaigns)
halfbound_folder(upkeep upkeep halfbound_campaigns halfbound_notify)
halfbound_folder(site site halfbound_upkeep halfbound_tables halfbound_simulator halfbound_roster
                 ZLIB::ZLIB)
# A build ends on this folder and the next. As one batch each, they keep two cores equally busy.
set_target_properties(halfbound_site PROPERTIES UNITY_BUILD_BATCH_SIZE 32)
halfbound_embed(halfbound_site web_client_files "${HALFBOUND_WEB_DIR}")
halfbound_folder(cli cli halfbound_site CLI11::CLI11)
target_compile_definitions(halfbound_cli PRIVATE HALFBOUND_VERSION="${PROJECT_VERSION}")

add_executable(halfbound main.cpp)
halfbound_use_jemalloc(halfbound)
target_link_libraries(halfbound PRIVATE halfbound_cli)
