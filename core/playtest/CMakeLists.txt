escarp_library(playtest
    SOURCES
        action_planner.cpp
        ai.cpp
        balance.cpp
        barrier_graph.cpp
        battle_conditions.cpp
        battle_query_cache.cpp
        battle_scenario.cpp
        engagement_map.cpp
        forecast.cpp
        outcome.cpp
        planning_problem.cpp
        roster.cpp
        scenario_planner.cpp
        simulation.cpp
        skirmish.cpp
        stand_ins.cpp
        strategy.cpp
        subgoal_assignment.cpp
        subgoal_search.cpp
        wave_trial.cpp
    PUBLIC escarp_analysis
    PRIVATE Threads::Threads)
