from anyscreen.episodes import Episode, find_episodes

for episode in map(Episode.load, find_episodes(".anyscreen/episodes")):
    for step in episode.steps:
        print(step.action.kind, step.decision.by, step.effect, episode.screen(step.screen).location)
